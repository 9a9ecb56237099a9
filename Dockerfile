FROM python:3.11-slim

WORKDIR /opt/counterplay
COPY requirements.txt .
RUN pip install --no-cache-dir --requirement requirements.txt
COPY . .
RUN pip install --no-cache-dir --no-deps . \
    && useradd --system counterplay \
    && install --directory --owner counterplay --mode 700 /data

USER counterplay
ENV COUNTERPLAY_DATA=/data PYTHONUNBUFFERED=1
WORKDIR /data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --start-period=60s \
    CMD ["python", "-c", "import urllib.request as u; u.urlopen('http://127.0.0.1:8000/healthz')"]
ENTRYPOINT ["counterplay"]
CMD ["serve", "--host", "0.0.0.0"]
