# The server on a JVM. From the repository's root: docker build -f deploy/Dockerfile -t omok .
FROM maven:3.9-eclipse-temurin-25 AS build
WORKDIR /src
COPY . .
RUN --mount=type=cache,target=/root/.m2 \
    mvn --batch-mode --no-transfer-progress -Dmaven.test.skip=true --projects dist --also-make package \
    && mkdir /opt/omok \
    && tar --extract --strip-components=1 --directory /opt/omok --file dist/target/omok-*.tar.gz

FROM eclipse-temurin:25-jre
RUN apt-get update && apt-get install -y --no-install-recommends curl && rm -rf /var/lib/apt/lists/* \
    && install -d -o 10001 -g 10001 /data
COPY --from=build /opt/omok /opt/omok
USER 10001:10001
ENV OMOK_HOST=0.0.0.0 OMOK_PORT=8080 OMOK_DATA_DIR=/data JAVA_OPTS=-XX:MaxRAMPercentage=75
VOLUME /data
EXPOSE 8080
HEALTHCHECK --interval=10s --start-period=60s \
    CMD curl --fail --silent --output /dev/null "http://127.0.0.1:$OMOK_PORT/q/health/ready" || exit 1
ENTRYPOINT ["/opt/omok/omok"]
CMD ["serve"]
