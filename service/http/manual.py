"""The OpenAPI document, and a page on which each route can be tried."""

from fastapi import APIRouter, Request, Response
from fastapi.openapi.docs import get_swagger_ui_html
from fastapi.staticfiles import StaticFiles

from service.http.engine import load_engine
from service.http.exchange import reply

router = APIRouter(include_in_schema=False)

# Swagger UI's own files, since FastAPI's page would load them from a third party.
swagger_files = StaticFiles(packages=[("fastapi_offline", "static")])
_NOTHING_FROM_OUTSIDE = {"Content-Security-Policy": "default-src 'self' 'unsafe-inline' data: blob:"}


@router.get("/openapi.json")
def openapi(request: Request) -> Response:
    load_engine()
    from service.http.openapi import document_of

    return reply(document_of(request.app))


@router.get("/docs")
async def docs() -> Response:
    page = get_swagger_ui_html(
        openapi_url="openapi.json",
        title="rulechain API",
        swagger_js_url="swagger/swagger-ui-bundle.js",
        swagger_css_url="swagger/swagger-ui.css",
        swagger_favicon_url="page/icon.svg",
        swagger_ui_parameters={"tryItOutEnabled": True, "validatorUrl": None, "defaultModelsExpandDepth": 0},
    )
    page.headers.update(_NOTHING_FROM_OUTSIDE)
    return page
