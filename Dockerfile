# Wraps the archive that `pnpm release` makes.
FROM node:22-alpine
ADD release/ladders.tar.gz /opt/
RUN install -d -o node -g node -m 700 /data
ENV HOST=0.0.0.0 DATA_DIR=/data
USER node
WORKDIR /opt/ladders
VOLUME /data
EXPOSE 3000
HEALTHCHECK --start-period=60s CMD wget -qO /dev/null "http://127.0.0.1:${PORT:-3000}/healthz"
CMD ["node", "apps/api/dist/main.js"]
