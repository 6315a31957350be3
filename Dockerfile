FROM python:3.11-slim AS build
WORKDIR /source
COPY . .
RUN python -m venv /opt/rivoli && /opt/rivoli/bin/pip install --no-cache-dir -c constraints.txt .

FROM python:3.11-slim
RUN useradd --uid 10001 --no-create-home --home-dir /data rivoli && install -d -o rivoli -m 700 /data
COPY --from=build /opt/rivoli /opt/rivoli
# No phone can reach a container's own address, so Rivoli must not put that in links.
ENV PATH=/opt/rivoli/bin:$PATH RIVOLI_DATA_DIR=/data RIVOLI_NETWORK_URL=off
USER 10001
WORKDIR /data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=15s --timeout=10s --start-period=60s CMD ["python", "-c", "import http.client as h; c = h.HTTPConnection('127.0.0.1', 8000); c.request('GET', '/health/'); raise SystemExit(c.getresponse().status != 200)"]
CMD ["rivoli", "serve", "--host", "0.0.0.0"]
