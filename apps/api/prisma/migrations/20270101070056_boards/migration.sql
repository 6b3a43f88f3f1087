-- CreateTable
CREATE TABLE "SavedBoard" (
    "id" TEXT NOT NULL,
    "serial" SERIAL NOT NULL,
    "ownerId" TEXT NOT NULL,
    "revision" INTEGER NOT NULL DEFAULT 1,
    "format" SMALLINT NOT NULL,
    "board" JSON NOT NULL,
    "rules" JSON NOT NULL,
    "searchName" TEXT NOT NULL,
    "featured" BOOLEAN NOT NULL DEFAULT false,
    "hidden" BOOLEAN NOT NULL DEFAULT false,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "editedAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "SavedBoard_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE UNIQUE INDEX "SavedBoard_serial_key" ON "SavedBoard"("serial");

-- CreateIndex
CREATE INDEX "SavedBoard_ownerId_serial_idx" ON "SavedBoard"("ownerId", "serial");

-- CreateIndex
CREATE INDEX "SavedBoard_featured_serial_idx" ON "SavedBoard"("featured", "serial");

-- CreateIndex
CREATE INDEX "SavedBoard_hidden_serial_idx" ON "SavedBoard"("hidden", "serial");

-- AddForeignKey
ALTER TABLE "SavedBoard" ADD CONSTRAINT "SavedBoard_ownerId_fkey" FOREIGN KEY ("ownerId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;
