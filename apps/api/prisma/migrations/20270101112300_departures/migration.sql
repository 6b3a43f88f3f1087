-- AlterTable
ALTER TABLE "Game" ADD COLUMN     "follows" TEXT;

-- AlterTable
ALTER TABLE "Seat" ADD COLUMN     "changes" SMALLINT NOT NULL DEFAULT 0,
ADD COLUMN     "nameLocked" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "offeredByHost" BOOLEAN NOT NULL DEFAULT false;

-- CreateTable
CREATE TABLE "Departure" (
    "gameId" INTEGER NOT NULL,
    "version" INTEGER NOT NULL,
    "seatId" SMALLINT NOT NULL,
    "reason" TEXT NOT NULL,
    "userId" TEXT,
    "named" BOOLEAN NOT NULL,
    "lockedName" TEXT,
    "changes" SMALLINT NOT NULL,

    CONSTRAINT "Departure_pkey" PRIMARY KEY ("gameId","version","seatId")
);

-- CreateIndex
CREATE INDEX "Departure_userId_idx" ON "Departure"("userId");

-- AddForeignKey
ALTER TABLE "Departure" ADD CONSTRAINT "Departure_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- Not expressible in the Prisma schema
UPDATE "Game" next SET follows = last.code FROM "Game" last WHERE last.rematch = next.code;

UPDATE "Seat" s SET "nameLocked" = true
FROM "AuditEntry" a JOIN "Game" g USING (code)
WHERE a.action = 'replace-name' AND a.outcome = 'done' AND s."gameId" = g.id AND s.id = a."seatId";

-- Until now a seat kept no trace of who had lost it. Two things can still tell: in a rematch, who
-- has that name in the game before; and, where only one seat was lost, the lease of someone seatless.
INSERT INTO "Departure" ("gameId", version, "seatId", reason, "userId", named, changes)
WITH lost AS (
  SELECT DISTINCT ON (c."gameId", c."seatId") c.*, s."userId" AS holder, s."searchName",
    (SELECT count(*) FROM "GameChange" other WHERE other."gameId" = c."gameId"
      AND other.kind IN ('removed', 'claimed', 'erased', 'transferred', 'left')) AS losses
  FROM "GameChange" c JOIN "Seat" s ON s."gameId" = c."gameId" AND s.id = c."seatId"
  WHERE c.kind IN ('removed', 'claimed')
  ORDER BY c."gameId", c."seatId", c.version
), known AS (
  SELECT lost.*, coalesce(
    (SELECT min(s."userId")
      FROM "Game" next JOIN "Game" last ON last.code = next.follows JOIN "Seat" s ON s."gameId" = last.id
      WHERE next.id = lost."gameId" AND s."searchName" = lost."searchName"),
    (SELECT min(l."userId") FROM "Lease" l
      WHERE l."gameId" = lost."gameId" AND losses = 1
        AND NOT EXISTS (SELECT FROM "Seat" WHERE "gameId" = l."gameId" AND "userId" = l."userId"))
  ) AS was
  FROM lost
)
SELECT "gameId", version, "seatId", CASE kind WHEN 'removed' THEN 'removed' ELSE 'handed-over' END,
  was, true, 0
FROM known WHERE was IS NOT NULL AND was IS DISTINCT FROM holder;
