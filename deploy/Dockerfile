# UNTESTED: this image has never been built.
#
#   scripts/release
#   docker build --file deploy/Dockerfile --tag sojourn target/release
#   docker run --interactive --tty --stop-timeout 60 --publish 25565:25565 --volume sojourn:/data sojourn
FROM eclipse-temurin:25-jre

RUN useradd --system --uid 10001 --home-dir /data sojourn && install --directory --owner sojourn /data
COPY sojourn.jar jvm.options /opt/sojourn/

USER sojourn
WORKDIR /data
VOLUME /data
EXPOSE 25565

# The JVM is the first process, so it gets the SIGTERM of `docker stop`, saves, and exits with 0.
ENTRYPOINT ["java", "@/opt/sojourn/jvm.options", "-jar", "/opt/sojourn/sojourn.jar"]
CMD ["serve", "--dir", "/data"]
