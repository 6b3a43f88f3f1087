-- AlterTable
ALTER TABLE "AuditEntry" ADD COLUMN     "search" JSONB;

-- CreateTable
CREATE TABLE "SearchedText" (
    "entryId" INTEGER NOT NULL,
    "gameId" INTEGER NOT NULL,
    "name" TEXT NOT NULL,
    "board" TEXT NOT NULL,

    CONSTRAINT "SearchedText_pkey" PRIMARY KEY ("entryId")
);

-- CreateIndex
CREATE INDEX "SearchedText_gameId_idx" ON "SearchedText"("gameId");

-- CreateIndex
CREATE INDEX "SetupTally_gameId_idx" ON "SetupTally"("gameId");

-- Each tally names the last of its games to end, where it named the first. Those with no game go.
UPDATE "SetupTally" t SET "gameId" = g.id FROM (
  SELECT DISTINCT ON ("setupKey", "seatCount") "setupKey", "seatCount", id FROM "Game"
  WHERE status = 'finished' AND tallied ORDER BY "setupKey", "seatCount", "endedAt" DESC
) g WHERE g."setupKey" = t."setupKey" AND g."seatCount" = t."seatCount";
DELETE FROM "SetupTally" t WHERE NOT EXISTS (SELECT FROM "Game" WHERE id = t."gameId");
DELETE FROM "LengthTally" l WHERE NOT EXISTS (
  SELECT FROM "SetupTally" WHERE "setupKey" = l."setupKey" AND "seatCount" = l."seatCount");

-- AddForeignKey
ALTER TABLE "SearchedText" ADD CONSTRAINT "SearchedText_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "SetupTally" ADD CONSTRAINT "SetupTally_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "LengthTally" ADD CONSTRAINT "LengthTally_setupKey_seatCount_fkey" FOREIGN KEY ("setupKey", "seatCount") REFERENCES "SetupTally"("setupKey", "seatCount") ON DELETE CASCADE ON UPDATE CASCADE;
