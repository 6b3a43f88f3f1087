-- DropIndex
DROP INDEX "Game_boardName_id_idx";

-- DropIndex
DROP INDEX "Game_createdAt_idx";

-- DropIndex
DROP INDEX "Game_status_id_idx";

-- DropIndex
DROP INDEX "Seat_searchName_idx";

-- AlterTable
ALTER TABLE "Game" ADD COLUMN     "tallied" BOOLEAN NOT NULL DEFAULT false;

-- CreateTable
CREATE TABLE "AuditEntry" (
    "id" SERIAL NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "actorId" TEXT,
    "action" TEXT NOT NULL,
    "code" TEXT,
    "seatId" SMALLINT,
    "userId" TEXT,
    "boardId" TEXT,
    "outcome" TEXT,
    "pending" JSONB,

    CONSTRAINT "AuditEntry_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Invitation" (
    "id" TEXT NOT NULL,
    "inviterId" TEXT,
    "expiresAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Invitation_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "ActivityTally" (
    "at" TIMESTAMPTZ(3) NOT NULL,
    "started" INTEGER NOT NULL,
    "finished" INTEGER NOT NULL,
    "abandoned" INTEGER NOT NULL,
    "stopped" INTEGER NOT NULL,

    CONSTRAINT "ActivityTally_pkey" PRIMARY KEY ("at")
);

-- CreateTable
CREATE TABLE "SetupTally" (
    "setupKey" TEXT NOT NULL,
    "seatCount" SMALLINT NOT NULL,
    "boardName" TEXT,
    "gameId" INTEGER NOT NULL,
    "games" INTEGER NOT NULL,

    CONSTRAINT "SetupTally_pkey" PRIMARY KEY ("setupKey","seatCount")
);

-- CreateTable
CREATE TABLE "LengthTally" (
    "setupKey" TEXT NOT NULL,
    "seatCount" SMALLINT NOT NULL,
    "length" INTEGER NOT NULL,
    "games" INTEGER NOT NULL,

    CONSTRAINT "LengthTally_pkey" PRIMARY KEY ("setupKey","seatCount","length")
);

-- CreateTable
CREATE TABLE "FaceTally" (
    "die" TEXT NOT NULL,
    "face" SMALLINT NOT NULL,
    "count" BIGINT NOT NULL,
    "dieKey" TEXT NOT NULL,

    CONSTRAINT "FaceTally_pkey" PRIMARY KEY ("dieKey","face")
);

-- CreateIndex
CREATE INDEX "AuditEntry_code_id_idx" ON "AuditEntry"("code", "id");

-- CreateIndex
CREATE INDEX "AuditEntry_userId_id_idx" ON "AuditEntry"("userId", "id");

-- CreateIndex
CREATE INDEX "SetupTally_games_idx" ON "SetupTally"("games");

-- CreateIndex
CREATE INDEX "Game_status_createdAt_idx" ON "Game"("status", "createdAt");

-- CreateIndex
CREATE INDEX "Game_createdAt_id_idx" ON "Game"("createdAt", "id");

-- CreateIndex
CREATE INDEX "Game_boardName_createdAt_idx" ON "Game"("boardName", "createdAt");

-- Not expressible in the Prisma schema
CREATE INDEX "Game_untallied_idx" ON "Game" ("endedAt") WHERE NOT tallied;
CREATE INDEX "User_admins_idx" ON "User" (id) WHERE role = 'admin';
CREATE INDEX "User_banned_idx" ON "User" (id) WHERE banned;
CREATE INDEX "AuditEntry_unsettled_idx" ON "AuditEntry" (id) WHERE outcome IS NULL;

-- Any part of a name is the start of one of its suffixes, so a prefix search of these finds it in
-- every script and locale, with no extension. The cost keeps the planner on the index.
CREATE FUNCTION name_suffixes(name text) RETURNS tsvector LANGUAGE plpgsql IMMUTABLE COST 1000 AS $$
DECLARE
  suffixes text[] := '{}';
BEGIN
  FOR start IN 1..length(name) LOOP
    suffixes[start] := substr(name, start, 12);
  END LOOP;
  RETURN array_to_tsvector(suffixes);
END $$;
CREATE INDEX "Seat_suffixes_idx" ON "Seat" USING gin (name_suffixes("searchName"))
  WITH (gin_pending_list_limit = 64);

CREATE FUNCTION keep_audit_log() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF TG_OP = 'UPDATE' AND OLD.outcome IS NULL AND NEW.outcome IS NOT NULL
    AND to_jsonb(OLD) - 'outcome' - 'pending' = to_jsonb(NEW) - 'outcome' - 'pending' THEN
    RETURN NEW;
  END IF;
  RAISE EXCEPTION 'The audit log is append-only.';
END $$;
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE ON "AuditEntry"
  FOR EACH ROW EXECUTE FUNCTION keep_audit_log();
CREATE TRIGGER never_emptied BEFORE TRUNCATE ON "AuditEntry" EXECUTE FUNCTION keep_audit_log();
