# Any Debian-like image with Python 3.11+ and its venv module will do.
ARG PYTHON_IMAGE=python:3.11-slim-bookworm

FROM ${PYTHON_IMAGE} AS build
ENV PIP_NO_CACHE_DIR=1 PIP_DISABLE_PIP_VERSION_CHECK=1
COPY . /source
# Node and the bundler live only in pip's build environment, which is thrown away.
RUN python3 -m venv /opt/lab \
    && /opt/lab/bin/pip install --only-binary :all: --constraint /source/constraints.txt /source \
    && /opt/lab/bin/pip uninstall --yes pip setuptools

FROM ${PYTHON_IMAGE}
ENV PATH=/opt/lab/bin:$PATH \
    NUMBA_CPU_NAME=generic \
    NUMBA_CPU_FEATURES="" \
    NUMBA_CACHE_DIR=/tmp/compiled \
    PERCEPTRON_HOST=0.0.0.0 \
    PERCEPTRON_PORT=8000 \
    PERCEPTRON_DATA_DIR=/data
COPY --from=build /opt/lab /opt/lab
# Code for the builder's own CPU would be compiled again on any other. So the loops are compiled
# for every CPU and for those with AVX2, and `lab` takes the faster set that can run.
RUN printf '%s\n' '#!/bin/sh' \
        'ld.so --help | grep -q "x86-64-v3 (supported" && export NUMBA_CPU_NAME=x86-64-v3' \
        'exec perceptron-lab "$@"' > /opt/lab/bin/lab \
    && chmod +x /opt/lab/bin/lab \
    && export NUMBA_CACHE_DIR=/opt/compiled \
    && perceptron-lab compile \
    && lab compile \
    && chmod -R a+rX /opt/compiled \
    && useradd --uid 10001 --no-create-home --home-dir /tmp lab \
    && install --directory --owner lab --group lab /data
USER 10001
VOLUME ["/data", "/tmp"]
EXPOSE 8000
HEALTHCHECK --start-period=60s --timeout=10s CMD ["python", "-c", \
    "import os, urllib.request as r; r.urlopen(f\"http://127.0.0.1:{os.environ['PERCEPTRON_PORT']}/healthz\")"]
# Numba reads only a cache that it could also write to, so the compiled loops move to /tmp.
ENTRYPOINT ["sh", "-c", "cp -R /opt/compiled /tmp/ && exec lab \"$@\"", "--"]
CMD ["serve", "--no-browser"]
