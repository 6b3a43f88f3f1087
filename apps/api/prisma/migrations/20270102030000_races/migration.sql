-- AlterTable
ALTER TABLE "Decision" DROP CONSTRAINT "Decision_pkey",
ADD CONSTRAINT "Decision_pkey" PRIMARY KEY ("gameId", "version");

-- AlterTable
ALTER TABLE "Game" ADD COLUMN     "isRace" BOOLEAN NOT NULL DEFAULT false;

-- CreateTable
CREATE TABLE "Race" (
    "gameId" INTEGER NOT NULL,
    "settings" JSON NOT NULL,

    CONSTRAINT "Race_pkey" PRIMARY KEY ("gameId")
);

-- AddForeignKey
ALTER TABLE "Race" ADD CONSTRAINT "Race_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- Not expressible in the Prisma schema
CREATE INDEX "Game_teacher_idx" ON "Game" ("hostId", "id") WHERE "isRace";
CREATE INDEX "Race_named_idx" ON "Race" ("gameId") WHERE "settings" ->> 'namesErased' = 'false';
