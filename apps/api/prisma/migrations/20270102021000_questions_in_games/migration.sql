-- AlterTable
ALTER TABLE "Decision" ADD COLUMN     "chosenBy" "ChosenBy",
ADD COLUMN     "question" SMALLINT,
ADD COLUMN     "step" SMALLINT;

-- AlterTable
ALTER TABLE "Game" ADD COLUMN     "botAccuracy" DOUBLE PRECISION NOT NULL DEFAULT 0.75,
ADD COLUMN     "questionLimit" INTEGER,
ADD COLUMN     "questionsKey" TEXT;

-- AlterTable
ALTER TABLE "GameSetup" ADD COLUMN     "questions" JSON;

-- AlterTable
ALTER TABLE "Turn" ADD COLUMN     "answeredBy" "ChosenBy",
ADD COLUMN     "right" BOOLEAN;

-- CreateTable
CREATE TABLE "Answer" (
    "gameId" INTEGER NOT NULL,
    "version" INTEGER NOT NULL,
    "seat" SMALLINT NOT NULL,
    "question" SMALLINT NOT NULL,
    "right" BOOLEAN NOT NULL,
    "given" TEXT,

    CONSTRAINT "Answer_pkey" PRIMARY KEY ("gameId","version")
);

-- AddForeignKey
ALTER TABLE "Game" ADD CONSTRAINT "Game_questionsKey_fkey" FOREIGN KEY ("questionsKey") REFERENCES "FrozenQuestions"("key") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Answer" ADD CONSTRAINT "Answer_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- Not expressible in the Prisma schema
CREATE INDEX "Game_questionsKey_idx" ON "Game" ("questionsKey") WHERE "questionsKey" IS NOT NULL;
