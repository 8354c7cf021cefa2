FROM python:3.11-slim

# "[bert]", "[mecab]", "[parquet]", or several, as in "[bert,mecab]".
ARG EXTRAS=""
# Which PyTorch comes with "[bert]": "cpu", or "cuda", which is several gigabytes larger.
ARG TORCH=cpu

# PyPI has only the CUDA build for Linux, and pip keeps a build that is already there.
RUN --mount=type=bind,target=/source \
    --mount=type=cache,target=/root/.cache/pip \
    export PIP_ROOT_USER_ACTION=ignore PIP_CONSTRAINT=/source/constraints.txt && \
    case "${TORCH}${EXTRAS}" in \
      cpu*bert*) pip install --no-deps --index-url https://download.pytorch.org/whl/cpu torch ;; \
    esac && \
    pip install "/source${EXTRAS}"

# The kernels are stored beside the source, where any user id can read them and none but root can change them.
RUN python -m kanjo_cli.precompile

RUN useradd --create-home --uid 10001 kanjo
USER 10001
WORKDIR /home/kanjo
ENV HF_HOME=/home/kanjo/encoders
RUN mkdir encoders

CMD ["kanjo", "worker"]
