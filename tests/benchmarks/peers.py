"""The servers that ours is measured against: `python -m tests.benchmarks.peers`."""

import os

import numpy as np
import uvicorn
from fastapi import FastAPI, WebSocket

app = FastAPI()


@app.get("/healthz")
async def health():
    return {}


@app.post("/api/v1/train")
async def echo(body: dict):
    return body


@app.websocket("/api/v1/stream")
async def one_frame_for_each_update(socket: WebSocket):
    await socket.accept()
    request = (await socket.receive_json())["request"]
    x, y = np.array(request["data"]["x"]), np.array(request["data"]["y"])
    w, b, updates = np.zeros(x.shape[1]), 0.0, 0
    while updates < request["max_updates"]:
        for i in range(len(x)):
            if y[i] * (x[i] @ w + b) <= 0 and updates < request["max_updates"]:
                w, b, updates = w + y[i] * x[i], b + float(y[i]), updates + 1
                margins = y * (x @ w + b)
                wrong = margins[margins <= 0]
                row = {
                    "index": i,
                    "w": w.tolist(),
                    "b": b,
                    "errors": len(wrong),
                    "loss": -wrong.sum(),
                }
                await socket.send_json({"type": "updates", "trace": row})
    await socket.send_json({"type": "done"})
    await socket.close()


if __name__ == "__main__":
    uvicorn.run(app, port=int(os.environ["PERCEPTRON_PORT"]), log_level="warning")
