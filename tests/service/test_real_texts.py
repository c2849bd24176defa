from fastapi.testclient import TestClient

from service.http import examples
from service.http.app import create_app
from tests.real_texts import real_home


def test_the_same_chain_with_official_text_as_with_the_digest(bare):
    request = next(iter(examples.ADJUDICATE.values()))
    with TestClient(create_app(real_home())) as client:
        full = client.post("/v1/adjudicate", json=request).json()
    digest = bare.post("/v1/adjudicate", json=request).json()
    texts = {step["rule"]: step.pop("text") for step in full["chain"]}
    assert full == digest | {"chain": [{k: v for k, v in step.items() if k != "text"} for step in digest["chain"]]}
    assert [text["source"] for text in texts["809.3c"].values()] == ["official", "translation"]
