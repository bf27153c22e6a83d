# docker build -t sqlfresh --build-arg EXTRAS=postgres,snowflake,notify .
FROM python:3.12-slim

ARG EXTRAS=postgres,notify
COPY pyproject.toml constraints.txt README.md /src/
COPY sqlfresh /src/sqlfresh
RUN python -m pip install --no-cache-dir --constraint /src/constraints.txt "/src[$EXTRAS]"

# Kubernetes can tell that a user isn't root only from a number.
RUN useradd --uid 10001 --create-home sqlfresh
USER 10001
WORKDIR /home/sqlfresh
ENV SQLFRESH_CONFIG=/etc/sqlfresh/sqlfresh.yml
ENTRYPOINT ["sqlfresh"]
CMD ["scan"]
