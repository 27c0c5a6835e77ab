# From the repository's root: docker build -f deploy/Dockerfile .
FROM python:3.11-slim-bookworm AS build
ENV UV_PROJECT_ENVIRONMENT=/opt/tenquiz UV_NO_CACHE=1 UV_PYTHON_DOWNLOADS=never
RUN pip install --no-cache-dir uv==0.13.15
WORKDIR /src
# Dependencies first, so that a change to the code reuses their layer.
COPY pyproject.toml uv.lock ./
RUN uv sync --locked --no-dev --no-install-project
COPY . .
RUN uv sync --locked --no-dev --no-editable

FROM python:3.11-slim-bookworm
# Backups need a pg_dump of the same major version as the server in compose.yaml.
# hadolint ignore=DL3008
RUN apt-get update \
    && apt-get install -y --no-install-recommends ca-certificates postgresql-client-15 \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --create-home tenquiz \
    && install -d -o tenquiz -g tenquiz -m 700 /data
COPY --from=build /opt/tenquiz /opt/tenquiz
ENV PATH=/opt/tenquiz/bin:$PATH PYTHONUNBUFFERED=1 TENQUIZ_HOME=/data
USER 10001
WORKDIR /data
VOLUME /data
EXPOSE 8000
CMD ["tenquiz", "serve", "--host", "0.0.0.0", "--port", "8000"]
