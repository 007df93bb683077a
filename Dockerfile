FROM python:3.12-slim AS build
COPY . /source
RUN python -m venv /opt/yuantu && /opt/yuantu/bin/pip install --no-cache-dir "/source[cluster]"

FROM python:3.12-slim
COPY --from=build /opt/yuantu /opt/yuantu
RUN useradd --create-home yuantu && install --directory --owner yuantu --mode 700 /workspace
USER yuantu
ENV PATH=/opt/yuantu/bin:$PATH YUANTU_HOME=/workspace
VOLUME /workspace
EXPOSE 8765
CMD ["yuantu", "serve", "--host", "0.0.0.0"]
