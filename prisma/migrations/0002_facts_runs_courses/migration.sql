CREATE TYPE "Extraction" AS ENUM ('pending', 'awaited', 'failed', 'local', 'model');

CREATE TYPE "ReviewType" AS ENUM ('conflict', 'duplicate');

DROP INDEX "Memory_scopeId_tier_id_idx";

ALTER TABLE "Scope" ADD COLUMN     "epoch" INTEGER NOT NULL DEFAULT 0,
ADD COLUMN     "learning" BOOLEAN NOT NULL DEFAULT true;

ALTER TABLE "Memory" ADD COLUMN     "extraction" "Extraction",
ADD COLUMN     "slotKey" TEXT,
ADD COLUMN     "valueKey" TEXT,
ALTER COLUMN "learned" DROP NOT NULL;

ALTER TABLE "Sleep" ADD COLUMN     "counts" JSONB,
ADD COLUMN     "progress" JSONB,
ADD COLUMN     "quietUntil" TIMESTAMPTZ(3),
ADD COLUMN     "startedAt" TIMESTAMPTZ(3);

CREATE TABLE "Turn" (
    "id" UUID NOT NULL,
    "scopeId" INTEGER NOT NULL,
    "conversationKey" TEXT NOT NULL,
    "memoryIds" UUID[],
    "body" TEXT NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Turn_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "Course" (
    "id" UUID NOT NULL,
    "agentId" TEXT NOT NULL,
    "body" TEXT NOT NULL,
    "textKey" TEXT NOT NULL,
    "status" TEXT NOT NULL,
    "phase" TEXT NOT NULL,
    "round" INTEGER NOT NULL DEFAULT 1,
    "revision" INTEGER NOT NULL DEFAULT 0,
    "nextRoundAt" TIMESTAMPTZ(3),
    "wakeAt" TIMESTAMPTZ(3),
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Course_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "CoursePassage" (
    "id" UUID NOT NULL,
    "courseId" UUID NOT NULL,
    "position" INTEGER NOT NULL,
    "chapter" INTEGER NOT NULL,
    "body" TEXT,
    "quota" INTEGER NOT NULL,
    "askedKey" TEXT,

    CONSTRAINT "CoursePassage_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "CourseQuestion" (
    "id" UUID NOT NULL,
    "courseId" UUID NOT NULL,
    "passageId" UUID,
    "origin" TEXT NOT NULL,
    "retired" BOOLEAN NOT NULL DEFAULT false,
    "body" TEXT NOT NULL,

    CONSTRAINT "CourseQuestion_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "CourseRound" (
    "courseId" UUID NOT NULL,
    "number" INTEGER NOT NULL,
    "sleepId" UUID,
    "strength" DOUBLE PRECISION,
    "startedAt" TIMESTAMPTZ(3) NOT NULL,
    "finishedAt" TIMESTAMPTZ(3),

    CONSTRAINT "CourseRound_pkey" PRIMARY KEY ("courseId","number")
);

CREATE TABLE "CourseAnswer" (
    "id" UUID NOT NULL,
    "questionId" UUID NOT NULL,
    "round" INTEGER NOT NULL,
    "correct" BOOLEAN NOT NULL,
    "reasoner" TEXT NOT NULL,
    "recallId" UUID NOT NULL,
    "recalledIds" UUID[],
    "usedIds" UUID[],
    "reinforced" BOOLEAN NOT NULL DEFAULT false,
    "body" TEXT NOT NULL,

    CONSTRAINT "CourseAnswer_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "Demo" (
    "id" INTEGER NOT NULL,
    "requestId" UUID NOT NULL,
    "status" TEXT NOT NULL,
    "progress" DOUBLE PRECISION NOT NULL DEFAULT 0,
    "detail" TEXT,
    "agentIds" TEXT[],
    "endsAt" TIMESTAMPTZ(3),
    "runTimes" TIMESTAMPTZ(3)[],
    "runsAfter" UUID,

    CONSTRAINT "Demo_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "Tombstone" (
    "scopeId" INTEGER NOT NULL,
    "key" TEXT NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,
    "memoryId" UUID,

    CONSTRAINT "Tombstone_pkey" PRIMARY KEY ("scopeId","key")
);

CREATE TABLE "ModelSettings" (
    "id" INTEGER NOT NULL,
    "connection" TEXT,
    "sealedKey" TEXT,
    "dailyCalls" INTEGER,
    "dailyTokens" INTEGER,
    "failing" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "ModelSettings_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "ModelDay" (
    "day" DATE NOT NULL,
    "calls" INTEGER NOT NULL,
    "tokens" BIGINT NOT NULL,

    CONSTRAINT "ModelDay_pkey" PRIMARY KEY ("day")
);

CREATE TABLE "ModelUse" (
    "day" DATE NOT NULL,
    "agentId" TEXT NOT NULL,
    "purpose" TEXT NOT NULL,
    "model" TEXT NOT NULL,
    "calls" INTEGER NOT NULL,
    "failures" INTEGER NOT NULL,
    "inputTokens" BIGINT NOT NULL,
    "outputTokens" BIGINT NOT NULL,
    "cacheReadTokens" BIGINT NOT NULL,
    "cacheWriteTokens" BIGINT NOT NULL,

    CONSTRAINT "ModelUse_pkey" PRIMARY KEY ("day","agentId","purpose","model")
);

CREATE TABLE "ModelOccasion" (
    "id" TEXT NOT NULL,
    "day" DATE NOT NULL,
    "calls" INTEGER NOT NULL,
    "inputTokens" BIGINT NOT NULL,
    "outputTokens" BIGINT NOT NULL,

    CONSTRAINT "ModelOccasion_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "ModelFailure" (
    "id" SERIAL NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,
    "agentId" TEXT NOT NULL,
    "purpose" TEXT NOT NULL,
    "model" TEXT NOT NULL,
    "cause" TEXT NOT NULL,

    CONSTRAINT "ModelFailure_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "Review" (
    "id" UUID NOT NULL,
    "scopeId" INTEGER NOT NULL,
    "type" "ReviewType" NOT NULL,
    "firstId" UUID NOT NULL,
    "secondId" UUID NOT NULL,
    "body" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,
    "decidedAt" TIMESTAMPTZ(3),

    CONSTRAINT "Review_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "Run" (
    "id" UUID NOT NULL,
    "userId" TEXT NOT NULL,
    "agentId" TEXT,
    "status" TEXT NOT NULL,
    "revision" INTEGER NOT NULL,
    "body" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,
    "wakeAt" TIMESTAMPTZ(3),

    CONSTRAINT "Run_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "Task" (
    "id" UUID NOT NULL,
    "runId" UUID NOT NULL,
    "keyHash" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "ancestorIds" UUID[],
    "agentId" TEXT,
    "status" TEXT NOT NULL,
    "silentAt" TIMESTAMPTZ(3),
    "revision" INTEGER NOT NULL,
    "body" TEXT NOT NULL,

    CONSTRAINT "Task_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "Attempt" (
    "id" UUID NOT NULL,
    "taskId" UUID NOT NULL,
    "number" INTEGER NOT NULL,
    "agentId" TEXT,
    "status" TEXT NOT NULL,
    "closed" BOOLEAN NOT NULL,
    "learnAt" TIMESTAMPTZ(3),
    "usedIds" UUID[],
    "writtenIds" UUID[],
    "shownIds" UUID[] DEFAULT ARRAY[]::UUID[],
    "sleepId" UUID,
    "rating" TEXT,
    "body" TEXT NOT NULL,

    CONSTRAINT "Attempt_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "Artifact" (
    "id" UUID NOT NULL,
    "attemptId" UUID NOT NULL,
    "nameKey" TEXT NOT NULL,
    "body" TEXT NOT NULL,
    "contentBody" TEXT NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Artifact_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "RunEntry" (
    "id" UUID NOT NULL,
    "runId" UUID NOT NULL,
    "taskId" UUID,
    "attemptId" UUID,
    "kind" TEXT NOT NULL,
    "body" TEXT NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "RunEntry_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "InputPiece" (
    "runId" UUID NOT NULL,
    "number" INTEGER NOT NULL,
    "digested" BOOLEAN NOT NULL,
    "body" TEXT NOT NULL,
    "textBody" TEXT NOT NULL,

    CONSTRAINT "InputPiece_pkey" PRIMARY KEY ("runId","number")
);

CREATE TABLE "SleepEntry" (
    "id" UUID NOT NULL,
    "sleepId" UUID NOT NULL,
    "scopeId" INTEGER NOT NULL,
    "section" TEXT NOT NULL,
    "outcome" TEXT NOT NULL,
    "entityId" UUID NOT NULL,
    "disruptive" BOOLEAN NOT NULL,
    "memoryIds" UUID[],
    "changeIds" UUID[],
    "body" TEXT,
    "holdId" UUID,

    CONSTRAINT "SleepEntry_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "Hold" (
    "id" UUID NOT NULL,
    "sleepId" UUID NOT NULL,
    "scopeId" INTEGER NOT NULL,
    "knowledge" INTEGER NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Hold_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "SleepMark" (
    "scopeId" INTEGER NOT NULL,
    "revision" INTEGER NOT NULL DEFAULT -1,
    "activeDays" INTEGER NOT NULL DEFAULT -1,
    "settingsKey" TEXT NOT NULL DEFAULT '',
    "tidiedRevision" INTEGER NOT NULL DEFAULT -1,
    "summarisedId" UUID,
    "summaryRevision" INTEGER,

    CONSTRAINT "SleepMark_pkey" PRIMARY KEY ("scopeId")
);

CREATE INDEX "Turn_scopeId_conversationKey_at_idx" ON "Turn"("scopeId", "conversationKey", "at");

CREATE INDEX "Course_wakeAt_idx" ON "Course"("wakeAt");

CREATE UNIQUE INDEX "Course_agentId_textKey_key" ON "Course"("agentId", "textKey");

CREATE UNIQUE INDEX "CoursePassage_courseId_position_key" ON "CoursePassage"("courseId", "position");

CREATE INDEX "CourseQuestion_courseId_idx" ON "CourseQuestion"("courseId");

CREATE INDEX "CourseQuestion_passageId_idx" ON "CourseQuestion"("passageId");

CREATE UNIQUE INDEX "CourseAnswer_questionId_round_key" ON "CourseAnswer"("questionId", "round");

CREATE INDEX "ModelOccasion_day_idx" ON "ModelOccasion"("day");

CREATE INDEX "Review_secondId_idx" ON "Review"("secondId");

CREATE INDEX "Review_scopeId_decidedAt_idx" ON "Review"("scopeId", "decidedAt");

CREATE UNIQUE INDEX "Review_firstId_secondId_key" ON "Review"("firstId", "secondId");

CREATE INDEX "Run_wakeAt_idx" ON "Run"("wakeAt");

CREATE INDEX "Run_status_id_idx" ON "Run"("status", "id");

CREATE INDEX "Run_userId_id_idx" ON "Run"("userId", "id");

CREATE INDEX "Task_runId_revision_idx" ON "Task"("runId", "revision");

CREATE INDEX "Task_agentId_status_idx" ON "Task"("agentId", "status");

CREATE INDEX "Task_silentAt_idx" ON "Task"("silentAt");

CREATE UNIQUE INDEX "Task_runId_keyHash_key" ON "Task"("runId", "keyHash");

CREATE INDEX "Attempt_agentId_status_idx" ON "Attempt"("agentId", "status");

CREATE INDEX "Attempt_learnAt_idx" ON "Attempt"("learnAt");

CREATE UNIQUE INDEX "Attempt_taskId_number_key" ON "Attempt"("taskId", "number");

CREATE UNIQUE INDEX "Artifact_attemptId_nameKey_key" ON "Artifact"("attemptId", "nameKey");

CREATE INDEX "RunEntry_runId_kind_id_idx" ON "RunEntry"("runId", "kind", "id");

CREATE INDEX "RunEntry_taskId_kind_id_idx" ON "RunEntry"("taskId", "kind", "id");

CREATE INDEX "RunEntry_attemptId_idx" ON "RunEntry"("attemptId");

CREATE INDEX "SleepEntry_sleepId_section_id_idx" ON "SleepEntry"("sleepId", "section", "id");

CREATE INDEX "SleepEntry_entityId_idx" ON "SleepEntry"("entityId");

CREATE INDEX "SleepEntry_scopeId_outcome_idx" ON "SleepEntry"("scopeId", "outcome");

CREATE INDEX "SleepEntry_holdId_idx" ON "SleepEntry"("holdId");

CREATE INDEX "Hold_scopeId_idx" ON "Hold"("scopeId");

CREATE UNIQUE INDEX "Hold_sleepId_scopeId_key" ON "Hold"("sleepId", "scopeId");

CREATE INDEX "Memory_scopeId_slotKey_valueKey_idx" ON "Memory"("scopeId", "slotKey", "valueKey");

CREATE INDEX "Memory_extraction_scopeId_at_idx" ON "Memory"("extraction", "scopeId", "at");

CREATE INDEX "Memory_scopeId_status_tier_id_idx" ON "Memory"("scopeId", "status", "tier", "id");

CREATE INDEX "Memory_scopeId_status_strengthDay_strength_id_idx" ON "Memory"("scopeId", "status", "strengthDay", "strength", "id");

CREATE INDEX "Memory_scopeId_kind_revision_id_idx" ON "Memory"("scopeId", "kind", "revision", "id");

CREATE INDEX "Memory_status_expiresAt_idx" ON "Memory"("status", "expiresAt");

ALTER TABLE "Turn" ADD CONSTRAINT "Turn_scopeId_fkey" FOREIGN KEY ("scopeId") REFERENCES "Scope"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "Course" ADD CONSTRAINT "Course_agentId_fkey" FOREIGN KEY ("agentId") REFERENCES "Agent"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "CoursePassage" ADD CONSTRAINT "CoursePassage_courseId_fkey" FOREIGN KEY ("courseId") REFERENCES "Course"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "CourseQuestion" ADD CONSTRAINT "CourseQuestion_courseId_fkey" FOREIGN KEY ("courseId") REFERENCES "Course"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "CourseQuestion" ADD CONSTRAINT "CourseQuestion_passageId_fkey" FOREIGN KEY ("passageId") REFERENCES "CoursePassage"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "CourseRound" ADD CONSTRAINT "CourseRound_courseId_fkey" FOREIGN KEY ("courseId") REFERENCES "Course"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "CourseAnswer" ADD CONSTRAINT "CourseAnswer_questionId_fkey" FOREIGN KEY ("questionId") REFERENCES "CourseQuestion"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "Tombstone" ADD CONSTRAINT "Tombstone_scopeId_fkey" FOREIGN KEY ("scopeId") REFERENCES "Scope"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "Review" ADD CONSTRAINT "Review_scopeId_fkey" FOREIGN KEY ("scopeId") REFERENCES "Scope"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "Review" ADD CONSTRAINT "Review_firstId_fkey" FOREIGN KEY ("firstId") REFERENCES "Memory"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "Review" ADD CONSTRAINT "Review_secondId_fkey" FOREIGN KEY ("secondId") REFERENCES "Memory"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "Task" ADD CONSTRAINT "Task_runId_fkey" FOREIGN KEY ("runId") REFERENCES "Run"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "Task" ADD CONSTRAINT "Task_agentId_fkey" FOREIGN KEY ("agentId") REFERENCES "Agent"("id") ON DELETE SET NULL ON UPDATE CASCADE;

ALTER TABLE "Attempt" ADD CONSTRAINT "Attempt_taskId_fkey" FOREIGN KEY ("taskId") REFERENCES "Task"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "Artifact" ADD CONSTRAINT "Artifact_attemptId_fkey" FOREIGN KEY ("attemptId") REFERENCES "Attempt"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "RunEntry" ADD CONSTRAINT "RunEntry_runId_fkey" FOREIGN KEY ("runId") REFERENCES "Run"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "RunEntry" ADD CONSTRAINT "RunEntry_taskId_fkey" FOREIGN KEY ("taskId") REFERENCES "Task"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "RunEntry" ADD CONSTRAINT "RunEntry_attemptId_fkey" FOREIGN KEY ("attemptId") REFERENCES "Attempt"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "InputPiece" ADD CONSTRAINT "InputPiece_runId_fkey" FOREIGN KEY ("runId") REFERENCES "Run"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "SleepEntry" ADD CONSTRAINT "SleepEntry_sleepId_fkey" FOREIGN KEY ("sleepId") REFERENCES "Sleep"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "SleepEntry" ADD CONSTRAINT "SleepEntry_scopeId_fkey" FOREIGN KEY ("scopeId") REFERENCES "Scope"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "SleepEntry" ADD CONSTRAINT "SleepEntry_holdId_fkey" FOREIGN KEY ("holdId") REFERENCES "Hold"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "Hold" ADD CONSTRAINT "Hold_sleepId_fkey" FOREIGN KEY ("sleepId") REFERENCES "Sleep"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "Hold" ADD CONSTRAINT "Hold_scopeId_fkey" FOREIGN KEY ("scopeId") REFERENCES "Scope"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "SleepMark" ADD CONSTRAINT "SleepMark_scopeId_fkey" FOREIGN KEY ("scopeId") REFERENCES "Scope"("id") ON DELETE CASCADE ON UPDATE CASCADE;
