FROM python:3.11-slim-bookworm AS build
RUN pip install --no-cache-dir uv
ENV UV_PROJECT_ENVIRONMENT=/opt/opsroom UV_COMPILE_BYTECODE=1 UV_LINK_MODE=copy
WORKDIR /src
COPY pyproject.toml uv.lock ./
RUN uv sync --frozen --no-dev --no-install-project
COPY . .
RUN uv sync --frozen --no-dev --no-editable

FROM python:3.11-slim-bookworm
# PostgreSQL's programs let the image run alone, on the private database in /data.
RUN apt-get update \
    && DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends libcairo2 postgresql \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --create-home opsroom \
    && install -d -o opsroom -g opsroom -m 700 /data
COPY --from=build /opt/opsroom /opt/opsroom
ENV PATH=/opt/opsroom/bin:$PATH OPSROOM_DATA=/data OPSROOM_HEALTH=8080 PYTHONUNBUFFERED=1
USER opsroom
WORKDIR /data
VOLUME /data
HEALTHCHECK --timeout=15s --start-period=60s CMD ["opsroom", "health"]
ENTRYPOINT ["opsroom"]
CMD ["run"]
