-- AlterTable
ALTER TABLE "AuditEntry" ADD COLUMN     "setId" TEXT;

-- CreateTable
CREATE TABLE "FrozenQuestions" (
    "key" TEXT NOT NULL,
    "format" SMALLINT NOT NULL,
    "json" TEXT NOT NULL,
    "count" SMALLINT NOT NULL,
    "bytes" INTEGER NOT NULL,
    "frozenAt" TIMESTAMPTZ(3),

    CONSTRAINT "FrozenQuestions_pkey" PRIMARY KEY ("key")
);

-- CreateTable
CREATE TABLE "QuestionSet" (
    "id" TEXT NOT NULL,
    "serial" SERIAL NOT NULL,
    "ownerId" TEXT NOT NULL,
    "revision" INTEGER NOT NULL DEFAULT 1,
    "name" TEXT NOT NULL,
    "searchName" TEXT NOT NULL,
    "questionsKey" TEXT NOT NULL,
    "shareToken" TEXT,
    "hidden" BOOLEAN NOT NULL DEFAULT false,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "editedAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "QuestionSet_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE UNIQUE INDEX "QuestionSet_serial_key" ON "QuestionSet"("serial");

-- CreateIndex
CREATE UNIQUE INDEX "QuestionSet_shareToken_key" ON "QuestionSet"("shareToken");

-- CreateIndex
CREATE INDEX "QuestionSet_ownerId_serial_idx" ON "QuestionSet"("ownerId", "serial");

-- CreateIndex
CREATE INDEX "QuestionSet_hidden_serial_idx" ON "QuestionSet"("hidden", "serial");

-- CreateIndex
CREATE INDEX "QuestionSet_questionsKey_idx" ON "QuestionSet"("questionsKey");

-- AddForeignKey
ALTER TABLE "QuestionSet" ADD CONSTRAINT "QuestionSet_ownerId_fkey" FOREIGN KEY ("ownerId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "QuestionSet" ADD CONSTRAINT "QuestionSet_questionsKey_fkey" FOREIGN KEY ("questionsKey") REFERENCES "FrozenQuestions"("key") ON DELETE RESTRICT ON UPDATE CASCADE;
