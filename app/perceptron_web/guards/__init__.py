"""What stands between the network and the routes."""

from fastapi import FastAPI
from starlette.middleware.cors import CORSMiddleware

from perceptron_web.settings import Settings


def install(app: FastAPI, settings: Settings) -> None:
    if settings.allowed_origins:
        app.add_middleware(
            CORSMiddleware,
            allow_origins=settings.allowed_origins,
            allow_methods=["GET", "POST", "DELETE"],
            expose_headers=["Retry-After"],
        )
