# Any Debian-based image with Python 3.11 or later, its headers and venv will do.
ARG BASE=python:3.13-slim

FROM ${BASE} AS build
RUN apt-get update && apt-get install -y --no-install-recommends gcc libc6-dev
RUN python3 -m venv /opt/checkers
WORKDIR /source
COPY pyproject.toml constraints.txt setup.py README.md LICENSE ./
COPY migrations migrations
COPY service service
RUN PIP_CONSTRAINT=constraints.txt PIP_BUILD_CONSTRAINT=constraints.txt /opt/checkers/bin/pip install --no-cache-dir .
# The service copies these into its data folder, so that it need not solve them. Six pieces add 200 MB.
ARG TABLE_PIECES=5
RUN CHECKERS_DATA_DIR=/opt/checkers/share/checkers /opt/checkers/bin/checkers tables build --pieces ${TABLE_PIECES}

FROM ${BASE}
RUN useradd --uid 10001 --create-home checkers && install -d -o checkers -g checkers /data
COPY --from=build /opt/checkers /opt/checkers
ENV PATH=/opt/checkers/bin:$PATH CHECKERS_DATA_DIR=/data
USER 10001
WORKDIR /data
VOLUME /data
EXPOSE 8000
# With http.client, because urllib would go through any http_proxy.
HEALTHCHECK --interval=10s --timeout=3s --start-period=20s \
    CMD ["python3", "-c", "import os, http.client as h; c = h.HTTPConnection('127.0.0.1', int(os.getenv('PORT') or 8000)); c.request('GET', '/healthz'); exit(c.getresponse().status != 200)"]
CMD ["checkers", "serve", "--host", "0.0.0.0"]
