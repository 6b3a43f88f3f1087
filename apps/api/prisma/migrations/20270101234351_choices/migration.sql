-- CreateEnum
CREATE TYPE "ChosenBy" AS ENUM ('player', 'clock', 'bot', 'limit');

-- CreateEnum
CREATE TYPE "DecisionKind" AS ENUM ('choose', 'ask');

-- CreateEnum
CREATE TYPE "BotLevel" AS ENUM ('easy', 'fair', 'perfect');

-- AlterTable
ALTER TABLE "Game" ADD COLUMN     "choiceLimit" INTEGER,
ADD COLUMN     "hints" BOOLEAN NOT NULL DEFAULT false;

-- AlterTable
ALTER TABLE "Seat" ADD COLUMN     "level" "BotLevel";

-- AlterTable
ALTER TABLE "Turn" ADD COLUMN     "chosenBy" "ChosenBy",
ADD COLUMN     "step" SMALLINT;

-- CreateTable
CREATE TABLE "Decision" (
    "at" TIMESTAMPTZ(3) NOT NULL,
    "gameId" INTEGER NOT NULL,
    "index" INTEGER NOT NULL,
    "version" INTEGER NOT NULL,
    "kind" "DecisionKind" NOT NULL,
    "by" "RolledBy" NOT NULL,
    "seat" SMALLINT NOT NULL,
    "faces" SMALLINT[],

    CONSTRAINT "Decision_pkey" PRIMARY KEY ("gameId","index","kind")
);

-- AddForeignKey
ALTER TABLE "Decision" ADD CONSTRAINT "Decision_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- Not expressible in the Prisma schema
UPDATE "Seat" SET level = 'fair' WHERE bot;
