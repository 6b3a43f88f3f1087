-- CreateEnum
CREATE TYPE "GameStatus" AS ENUM ('lobby', 'starting', 'playing', 'paused', 'finished', 'stopped', 'abandoned', 'expired');

-- CreateEnum
CREATE TYPE "RolledBy" AS ENUM ('player', 'clock', 'bot');

-- CreateEnum
CREATE TYPE "Presence" AS ENUM ('here', 'away', 'left');

-- CreateTable
CREATE TABLE "Game" (
    "id" SERIAL NOT NULL,
    "code" TEXT NOT NULL,
    "requestKey" TEXT NOT NULL,
    "version" INTEGER NOT NULL,
    "rolls" INTEGER NOT NULL,
    "waitingSince" TIMESTAMPTZ(3) NOT NULL,
    "status" "GameStatus" NOT NULL,
    "hostId" TEXT,
    "clockSeconds" SMALLINT,
    "showChances" BOOLEAN NOT NULL,
    "setupKey" TEXT NOT NULL,
    "boardName" TEXT,
    "seatCount" SMALLINT NOT NULL,
    "rematch" TEXT,
    "checkAt" TIMESTAMPTZ(3),
    "createdAt" TIMESTAMPTZ(3) NOT NULL,
    "startedAt" TIMESTAMPTZ(3),
    "endedAt" TIMESTAMPTZ(3),
    "length" INTEGER NOT NULL DEFAULT 0,
    "winner" SMALLINT,
    "faceCounts" INTEGER[],

    CONSTRAINT "Game_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "GameSetup" (
    "gameId" INTEGER NOT NULL,
    "format" SMALLINT NOT NULL,
    "board" JSON NOT NULL,
    "rules" JSON NOT NULL,
    "commitment" TEXT NOT NULL,
    "secret" TEXT NOT NULL,

    CONSTRAINT "GameSetup_pkey" PRIMARY KEY ("gameId")
);

-- CreateTable
CREATE TABLE "Seat" (
    "gameId" INTEGER NOT NULL,
    "id" SMALLINT NOT NULL,
    "position" SMALLINT NOT NULL,
    "userId" TEXT,
    "name" TEXT NOT NULL,
    "searchName" TEXT NOT NULL,
    "bot" BOOLEAN NOT NULL,
    "presence" "Presence" NOT NULL,
    "presenceAt" TIMESTAMPTZ(3) NOT NULL,
    "contribution" TEXT,
    "requestKey" TEXT,
    "offer" TEXT,

    CONSTRAINT "Seat_pkey" PRIMARY KEY ("gameId","id")
);

-- CreateTable
CREATE TABLE "Turn" (
    "at" TIMESTAMPTZ(3) NOT NULL,
    "gameId" INTEGER NOT NULL,
    "index" INTEGER NOT NULL,
    "version" INTEGER NOT NULL,
    "by" "RolledBy" NOT NULL,
    "seat" SMALLINT NOT NULL,
    "from" SMALLINT NOT NULL,
    "landed" SMALLINT NOT NULL,
    "to" SMALLINT NOT NULL,
    "faces" SMALLINT[],

    CONSTRAINT "Turn_pkey" PRIMARY KEY ("gameId","index")
);

-- CreateTable
CREATE TABLE "GameChange" (
    "gameId" INTEGER NOT NULL,
    "version" INTEGER NOT NULL,
    "kind" TEXT NOT NULL,
    "seatId" SMALLINT,
    "at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "GameChange_pkey" PRIMARY KEY ("gameId","version")
);

-- CreateTable
CREATE TABLE "GameRefusal" (
    "id" BIGSERIAL NOT NULL,
    "gameId" INTEGER NOT NULL,
    "version" INTEGER NOT NULL,
    "request" TEXT NOT NULL,
    "code" TEXT NOT NULL,
    "seatId" SMALLINT,
    "at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "GameRefusal_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Lease" (
    "gameId" INTEGER NOT NULL,
    "userId" TEXT NOT NULL,
    "seenAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Lease_pkey" PRIMARY KEY ("gameId","userId")
);

-- CreateTable
CREATE TABLE "Heartbeat" (
    "serverId" TEXT NOT NULL,
    "seenAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Heartbeat_pkey" PRIMARY KEY ("serverId")
);

-- CreateIndex
CREATE UNIQUE INDEX "Game_code_key" ON "Game"("code");

-- CreateIndex
CREATE UNIQUE INDEX "Game_requestKey_key" ON "Game"("requestKey");

-- CreateIndex
CREATE INDEX "Game_checkAt_idx" ON "Game"("checkAt");

-- CreateIndex
CREATE INDEX "Game_status_id_idx" ON "Game"("status", "id");

-- CreateIndex
CREATE INDEX "Game_createdAt_idx" ON "Game"("createdAt");

-- CreateIndex
CREATE INDEX "Game_boardName_id_idx" ON "Game"("boardName", "id");

-- CreateIndex
CREATE INDEX "Game_length_id_idx" ON "Game"("length", "id");

-- CreateIndex
CREATE INDEX "Seat_userId_gameId_idx" ON "Seat"("userId", "gameId");

-- CreateIndex
CREATE INDEX "Seat_searchName_idx" ON "Seat"("searchName" text_pattern_ops);

-- CreateIndex
CREATE INDEX "GameRefusal_gameId_id_idx" ON "GameRefusal"("gameId", "id");

-- AddForeignKey
ALTER TABLE "GameSetup" ADD CONSTRAINT "GameSetup_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Seat" ADD CONSTRAINT "Seat_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Turn" ADD CONSTRAINT "Turn_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "GameChange" ADD CONSTRAINT "GameChange_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "GameRefusal" ADD CONSTRAINT "GameRefusal_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- Not expressible in the Prisma schema
-- Room in each page lets a roll or a renewal rewrite its row without touching any index.
ALTER TABLE "Game" SET (fillfactor = 70);
ALTER TABLE "Lease" SET (fillfactor = 70);
