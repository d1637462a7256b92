"""The least that Flask can do, to measure the service against."""

from flask import Flask

app = Flask(__name__)


@app.get("/readyz")
def answer() -> dict[str, str]:
    return {"status": "ok"}
