FROM node:26-alpine AS build
WORKDIR /app
COPY package.json package-lock.json ./
RUN npm ci --ignore-scripts
COPY . .
RUN npm run build && npm prune --omit=dev --ignore-scripts

FROM node:26-alpine
ENV NODE_ENV=production MOVIESGRAPH_DATA_DIR=/data
COPY --from=build /app/package.json /app/
COPY --from=build /app/node_modules /app/node_modules
COPY --from=build /app/dist /app/dist
# A named volume takes its owner from the folder that it is mounted on.
RUN ln -s /app/dist/cli/main.js /usr/local/bin/moviesgraph && install -d -o node -g node /data
USER node
WORKDIR /data
CMD ["moviesgraph", "serve", "--host", "0.0.0.0"]
