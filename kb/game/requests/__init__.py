"""What can be asked, as pydantic models. These are also the API's request schemas."""
