packages:
  - apps/*
  - packages/*
  - bench
  - e2e

allowBuilds:
  "@prisma/engines": false
  esbuild: false
  prisma: false
  sharp: false

catalogMode: prefer

catalog:
  "@axe-core/playwright": ~4.13.0
  "@better-auth/core": 1.7.30
  "@biomejs/biome": 2.6.12
  "@electric-sql/pglite": 0.6.4
  "@fastify/helmet": ^13.2.0
  "@fastify/proxy-addr": ^6.0.0
  "@fastify/static": 11.0.0
  "@fontsource-variable/baloo-2": ^5.2.0
  "@fontsource-variable/baloo-bhaijaan-2": ^5.2.0
  "@fontsource-variable/nunito": ^5.3.1
  "@mdn/browser-compat-data": ^8.1.9
  "@microsoft/api-extractor": ^7.61.0
  "@playwright/test": 1.66.1
  "@prisma/adapter-pg": 7.10.1
  "@prisma/client": 7.10.1
  "@prisma/driver-adapter-utils": 7.10.1
  "@prisma/schema-engine-wasm": 8.1.0-1.d1b3f377ca835d73fd50954a5e22128b9ebdd6b8
  "@tailwindcss/postcss": ^4.3.5
  "@tanstack/react-query": ^5.109.0
  "@tanstack/react-virtual": ^3.14.28
  "@trpc/client": 11.25.2
  "@trpc/server": 11.25.2
  "@trpc/tanstack-react-query": 11.25.2
  "@types/canvas-confetti": ^1.9.0
  "@types/cli-progress": ^3.11.6
  "@types/negotiator": ^0.6.5
  "@types/node": ^20.19.0
  "@types/papaparse": ^5.5.3
  "@types/pg": ^8.23.1
  "@types/react": ^19.3.4
  "@types/react-dom": ^19.3.0
  "@types/split2": ^4.2.3
  "@types/which": ^3.0.4
  "@types/ws": ^8.18.2
  acorn: ^8.19.2
  acorn-walk: ^8.3.5
  better-auth: 1.7.30
  canvas-confetti: ^1.9.4
  clsx: ^2.1.1
  comlink: ^4.4.2
  cookie: ^1.0.2
  css-tree: ^3.2.1
  csv-parse: ^7.0.3
  csv-stringify: ^6.9.0
  esbuild: ^0.28.2
  fake-indexeddb: ^6.2.8
  fast-check: 4.11.1
  fastify: 5.12.10
  # 1.6.0 crashes on loading under Node 20.
  fs-native-extensions: 1.5.1
  get-port: ^7.2.0
  http-proxy-3: ^2.0.1
  idb: ^8.0.4
  ipaddr.js: ^2.5.0
  limiter: ^4.1.0
  lru-cache: ^11.6.8
  lucide-react: ^1.97.0
  negotiator: ^1.1.0
  next: 16.5.3
  obscenity: ^0.4.6
  pg: 8.23.1
  pglite-prisma-adapter: 0.7.2
  pino: ^10.4.0
  piscina: 5.4.0
  prisma: 7.10.1
  prom-client: ^15.1.3
  publint: ^0.3.25
  # Later versions of this and of selenium-webdriver need Node 22.
  puppeteer-core: ^24.43.1
  radix-ui: ^1.10.1
  react: 19.3.1
  react-dom: 19.3.1
  recharts: ^3.11.3
  selenium-webdriver: 4.46.0
  serwist: ^9.6.0
  split2: ^4.2.0
  tailwindcss: ^4.3.5
  tar: ^7.5.0
  tsx: ^4.20.0
  turbo: 2.11.18
  typescript: 7.1.2
  uqr: ^0.1.3
  vite: ^8.4.6
  vitest: 4.1.12
  which: ^5.0.0
  write-excel-file: ^4.1.1
  ws: ^8.23.4
  zod: 4.6.7

patchedDependencies:
  # Its loader looks for a musl build on Alpine, and there is none. The Linux build needs nothing
  # that musl lacks, so the patch loads the platform's build by name.
  fs-native-extensions@1.5.1: patches/fs-native-extensions@1.5.1.patch
