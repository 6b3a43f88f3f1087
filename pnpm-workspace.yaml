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
  "@biomejs/biome": 2.6.12
  "@electric-sql/pglite": 0.6.4
  "@fastify/static": 11.0.0
  "@fastify/websocket": 11.3.8
  "@playwright/test": 1.66.1
  "@prisma/adapter-pg": 7.10.1
  "@prisma/client": 7.10.1
  "@trpc/client": 11.25.2
  "@trpc/server": 11.25.2
  "@types/node": ^20.19.0
  better-auth: 1.7.30
  fast-check: 4.11.1
  fastify: 5.12.10
  next: 16.5.3
  pg: 8.23.1
  piscina: 5.4.0
  prisma: 7.10.1
  react: 19.3.1
  react-dom: 19.3.1
  tsx: ^4.20.0
  turbo: 2.11.18
  typescript: 7.1.2
  vitest: 4.1.12
  zod: 4.6.7
