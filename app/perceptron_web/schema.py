"""Prints the OpenAPI schema with the WebSocket's frames added, for the page's types."""

import json

from pydantic.json_schema import models_json_schema

from perceptron_web.app import create_app
from perceptron_web.frames import FRAMES
from perceptron_web.settings import Settings

if __name__ == "__main__":
    schema = create_app(Settings()).openapi()
    _, frames = models_json_schema(
        [(frame, "validation") for frame in FRAMES], ref_template="#/components/schemas/{model}"
    )
    schema["components"]["schemas"] = frames["$defs"] | schema["components"]["schemas"]
    print(json.dumps(schema))
