-- Not expressible in the Prisma schema
CREATE INDEX "Game_choices_idx" ON "Game" ("createdAt", id)
  WHERE "choiceLimit" IS NOT NULL OR "startedAt" IS NULL;
