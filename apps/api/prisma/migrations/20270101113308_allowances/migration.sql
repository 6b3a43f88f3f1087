-- AlterTable
ALTER TABLE "Game" ADD COLUMN     "boardAuthorId" TEXT;

-- CreateTable
CREATE TABLE "Allowance" (
    "userId" TEXT NOT NULL,
    "bytes" INTEGER NOT NULL,
    "renewsAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Allowance_pkey" PRIMARY KEY ("userId")
);

-- CreateIndex
CREATE INDEX "Game_boardAuthorId_idx" ON "Game"("boardAuthorId");

-- Not expressible in the Prisma schema
-- Until now only the host could be known to have chosen a lobby's board.
UPDATE "Game" SET "boardAuthorId" = "hostId" WHERE "startedAt" IS NULL;
