CREATE EXTENSION IF NOT EXISTS vector;

CREATE TYPE "Kind" AS ENUM ('episode', 'fact', 'concept', 'schema', 'procedure', 'note');

CREATE TYPE "Status" AS ENUM ('active', 'archived', 'superseded', 'trashed');

CREATE TYPE "Tier" AS ENUM ('working', 'archival', 'overflow');

CREATE TYPE "Extraction" AS ENUM ('pending', 'awaited', 'failed', 'local', 'model');

CREATE TYPE "RelationType" AS ENUM ('implies', 'contradicts', 'specializes', 'generalizes', 'causes', 'correlates', 'part_of', 'context_of');

CREATE TYPE "ReviewType" AS ENUM ('conflict', 'duplicate');

CREATE TABLE "ApiKey" (
    "id" UUID NOT NULL,
    "name" TEXT NOT NULL,
    "secretHash" TEXT NOT NULL,
    "role" TEXT NOT NULL,
    "agentId" TEXT,
    "userId" TEXT,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "ApiKey_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "Person" (
    "id" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "email" TEXT NOT NULL,
    "emailVerified" BOOLEAN NOT NULL,
    "image" TEXT,
    "role" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,
    "updatedAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Person_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "Session" (
    "id" TEXT NOT NULL,
    "token" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "expiresAt" TIMESTAMPTZ(3) NOT NULL,
    "ipAddress" TEXT,
    "userAgent" TEXT,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,
    "updatedAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Session_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "Account" (
    "id" TEXT NOT NULL,
    "accountId" TEXT NOT NULL,
    "providerId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "accessToken" TEXT,
    "refreshToken" TEXT,
    "idToken" TEXT,
    "accessTokenExpiresAt" TIMESTAMPTZ(3),
    "refreshTokenExpiresAt" TIMESTAMPTZ(3),
    "scope" TEXT,
    "password" TEXT,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,
    "updatedAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Account_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "Verification" (
    "id" TEXT NOT NULL,
    "identifier" TEXT NOT NULL,
    "value" TEXT NOT NULL,
    "expiresAt" TIMESTAMPTZ(3) NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,
    "updatedAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Verification_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "Agent" (
    "id" TEXT NOT NULL,
    "body" TEXT NOT NULL,
    "settings" JSONB NOT NULL,
    "nextSleepAt" TIMESTAMPTZ(3),
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Agent_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "Scope" (
    "id" SERIAL NOT NULL,
    "agentId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "body" TEXT NOT NULL,
    "activeDays" INTEGER NOT NULL DEFAULT 0,
    "lastActiveDay" DATE,
    "revision" INTEGER NOT NULL DEFAULT 0,
    "epoch" INTEGER NOT NULL DEFAULT 0,
    "learning" BOOLEAN NOT NULL DEFAULT true,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Scope_pkey" PRIMARY KEY ("id")
);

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

CREATE TABLE "Installation" (
    "id" INTEGER NOT NULL,
    "hashSecret" TEXT NOT NULL,
    "authSecret" TEXT NOT NULL,
    "origin" TEXT,

    CONSTRAINT "Installation_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "Worker" (
    "id" TEXT NOT NULL,
    "seenAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Worker_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "Latency" (
    "hour" TIMESTAMPTZ(3) NOT NULL,
    "operation" TEXT NOT NULL,
    "bucket" INTEGER NOT NULL,
    "count" INTEGER NOT NULL,

    CONSTRAINT "Latency_pkey" PRIMARY KEY ("hour","operation","bucket")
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

CREATE TABLE "Conversation" (
    "scopeId" INTEGER NOT NULL,
    "nameKey" TEXT NOT NULL,
    "body" TEXT NOT NULL,

    CONSTRAINT "Conversation_pkey" PRIMARY KEY ("scopeId","nameKey")
);

CREATE TABLE "Memory" (
    "id" UUID NOT NULL,
    "scopeId" INTEGER NOT NULL,
    "version" INTEGER NOT NULL,
    "body" TEXT NOT NULL,
    "kind" "Kind" NOT NULL,
    "status" "Status" NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,
    "validTo" TIMESTAMPTZ(3),
    "expiresAt" TIMESTAMPTZ(3),
    "pinned" BOOLEAN NOT NULL,
    "corrected" BOOLEAN NOT NULL,
    "importance" DOUBLE PRECISION NOT NULL,
    "instances" INTEGER NOT NULL,
    "promptBytes" INTEGER NOT NULL,
    "conversationKey" TEXT,
    "position" INTEGER,
    "speakerKey" TEXT,
    "role" TEXT,
    "refKey" TEXT,
    "pathKey" TEXT,
    "identityKey" TEXT,
    "slotKey" TEXT,
    "valueKey" TEXT,
    "tagKeys" TEXT[],
    "topicId" UUID,
    "strength" DOUBLE PRECISION NOT NULL,
    "strengthDay" INTEGER NOT NULL,
    "perspectives" JSONB NOT NULL,
    "candidates" INTEGER NOT NULL DEFAULT 0,
    "uses" INTEGER NOT NULL DEFAULT 0,
    "successes" INTEGER NOT NULL DEFAULT 0,
    "failures" INTEGER NOT NULL DEFAULT 0,
    "lastUsedAt" TIMESTAMPTZ(3),
    "tier" "Tier" NOT NULL DEFAULT 'overflow',
    "learned" BOOLEAN DEFAULT false,
    "extraction" "Extraction",
    "stale" BOOLEAN NOT NULL DEFAULT false,
    "revision" INTEGER NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,
    "updatedAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Memory_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "Source" (
    "memoryId" UUID NOT NULL,
    "sourceId" UUID NOT NULL,

    CONSTRAINT "Source_pkey" PRIMARY KEY ("memoryId","sourceId")
);

CREATE TABLE "Passage" (
    "memoryId" UUID NOT NULL,
    "ordinal" INTEGER NOT NULL,
    "start" INTEGER NOT NULL,
    "end" INTEGER NOT NULL,
    "terms" BYTEA NOT NULL,
    "space" TEXT NOT NULL,
    "embedding" halfvec,
    "sketch" BYTEA,

    CONSTRAINT "Passage_pkey" PRIMARY KEY ("memoryId","ordinal")
);

CREATE TABLE "Relation" (
    "id" UUID NOT NULL,
    "scopeId" INTEGER NOT NULL,
    "version" INTEGER NOT NULL,
    "body" TEXT NOT NULL,
    "sourceId" UUID NOT NULL,
    "targetId" UUID NOT NULL,
    "type" "RelationType" NOT NULL,
    "strength" DOUBLE PRECISION NOT NULL,
    "status" "Status" NOT NULL,
    "revision" INTEGER NOT NULL,

    CONSTRAINT "Relation_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "Topic" (
    "id" UUID NOT NULL,
    "scopeId" INTEGER NOT NULL,
    "version" INTEGER NOT NULL,
    "body" TEXT NOT NULL,
    "status" "Status" NOT NULL,

    CONSTRAINT "Topic_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "Change" (
    "id" UUID NOT NULL,
    "scopeId" INTEGER NOT NULL,
    "revision" INTEGER NOT NULL,
    "groupId" UUID NOT NULL,
    "cause" TEXT NOT NULL,
    "actorId" TEXT NOT NULL,
    "entity" TEXT NOT NULL,
    "entityId" UUID NOT NULL,
    "version" INTEGER NOT NULL,
    "action" TEXT NOT NULL,
    "body" TEXT NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Change_pkey" PRIMARY KEY ("id")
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

CREATE TABLE "Recall" (
    "id" UUID NOT NULL,
    "agentId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "memoryIds" UUID[],
    "body" TEXT NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Recall_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "Use" (
    "occasionId" UUID NOT NULL,
    "memoryId" UUID NOT NULL,
    "outcome" TEXT,
    "strength" DOUBLE PRECISION NOT NULL,
    "day" INTEGER NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Use_pkey" PRIMARY KEY ("occasionId","memoryId")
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

CREATE TABLE "Sleep" (
    "id" UUID NOT NULL,
    "agentId" TEXT NOT NULL,
    "trigger" TEXT NOT NULL,
    "status" TEXT NOT NULL,
    "preview" BOOLEAN NOT NULL,
    "attempts" INTEGER NOT NULL DEFAULT 0,
    "phase" TEXT,
    "progress" JSONB,
    "counts" JSONB,
    "body" TEXT NOT NULL,
    "quietUntil" TIMESTAMPTZ(3),
    "createdAt" TIMESTAMPTZ(3) NOT NULL,
    "startedAt" TIMESTAMPTZ(3),
    "finishedAt" TIMESTAMPTZ(3),

    CONSTRAINT "Sleep_pkey" PRIMARY KEY ("id")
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

CREATE UNIQUE INDEX "ApiKey_secretHash_key" ON "ApiKey"("secretHash");

CREATE UNIQUE INDEX "Person_email_key" ON "Person"("email");

CREATE UNIQUE INDEX "Session_token_key" ON "Session"("token");

CREATE INDEX "Session_userId_idx" ON "Session"("userId");

CREATE INDEX "Account_userId_idx" ON "Account"("userId");

CREATE INDEX "Verification_identifier_idx" ON "Verification"("identifier");

CREATE UNIQUE INDEX "Scope_agentId_userId_key" ON "Scope"("agentId", "userId");

CREATE INDEX "Turn_scopeId_conversationKey_at_idx" ON "Turn"("scopeId", "conversationKey", "at");

CREATE INDEX "Course_wakeAt_idx" ON "Course"("wakeAt");

CREATE UNIQUE INDEX "Course_agentId_textKey_key" ON "Course"("agentId", "textKey");

CREATE UNIQUE INDEX "CoursePassage_courseId_position_key" ON "CoursePassage"("courseId", "position");

CREATE INDEX "CourseQuestion_courseId_idx" ON "CourseQuestion"("courseId");

CREATE INDEX "CourseQuestion_passageId_idx" ON "CourseQuestion"("passageId");

CREATE UNIQUE INDEX "CourseAnswer_questionId_round_key" ON "CourseAnswer"("questionId", "round");

CREATE INDEX "Memory_scopeId_identityKey_idx" ON "Memory"("scopeId", "identityKey");

CREATE INDEX "Memory_scopeId_slotKey_valueKey_idx" ON "Memory"("scopeId", "slotKey", "valueKey");

CREATE INDEX "Memory_extraction_scopeId_at_idx" ON "Memory"("extraction", "scopeId", "at");

CREATE INDEX "Memory_scopeId_revision_id_idx" ON "Memory"("scopeId", "revision", "id");

CREATE INDEX "Memory_scopeId_status_at_id_idx" ON "Memory"("scopeId", "status", "at", "id");

CREATE INDEX "Memory_scopeId_kind_status_learned_idx" ON "Memory"("scopeId", "kind", "status", "learned");

CREATE INDEX "Memory_learned_kind_status_scopeId_updatedAt_idx" ON "Memory"("learned", "kind", "status", "scopeId", "updatedAt");

CREATE INDEX "Memory_scopeId_conversationKey_position_idx" ON "Memory"("scopeId", "conversationKey", "position");

CREATE INDEX "Memory_scopeId_status_tier_id_idx" ON "Memory"("scopeId", "status", "tier", "id");

CREATE INDEX "Memory_scopeId_status_strengthDay_strength_id_idx" ON "Memory"("scopeId", "status", "strengthDay", "strength", "id");

CREATE INDEX "Memory_scopeId_kind_revision_id_idx" ON "Memory"("scopeId", "kind", "revision", "id");

CREATE INDEX "Memory_status_expiresAt_idx" ON "Memory"("status", "expiresAt");

CREATE UNIQUE INDEX "Memory_scopeId_refKey_key" ON "Memory"("scopeId", "refKey");

CREATE UNIQUE INDEX "Memory_scopeId_pathKey_key" ON "Memory"("scopeId", "pathKey");

CREATE INDEX "Source_sourceId_idx" ON "Source"("sourceId");

CREATE INDEX "Passage_space_idx" ON "Passage"("space");

CREATE INDEX "Relation_targetId_idx" ON "Relation"("targetId");

CREATE INDEX "Relation_scopeId_revision_idx" ON "Relation"("scopeId", "revision");

CREATE UNIQUE INDEX "Relation_sourceId_targetId_type_key" ON "Relation"("sourceId", "targetId", "type");

CREATE INDEX "Topic_scopeId_idx" ON "Topic"("scopeId");

CREATE INDEX "Change_groupId_idx" ON "Change"("groupId");

CREATE INDEX "Change_scopeId_revision_idx" ON "Change"("scopeId", "revision");

CREATE UNIQUE INDEX "Change_entityId_version_key" ON "Change"("entityId", "version");

CREATE INDEX "ModelOccasion_day_idx" ON "ModelOccasion"("day");

CREATE INDEX "Recall_agentId_userId_at_idx" ON "Recall"("agentId", "userId", "at");

CREATE INDEX "Use_memoryId_idx" ON "Use"("memoryId");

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

CREATE INDEX "Sleep_agentId_createdAt_idx" ON "Sleep"("agentId", "createdAt");

CREATE INDEX "SleepEntry_sleepId_section_id_idx" ON "SleepEntry"("sleepId", "section", "id");

CREATE INDEX "SleepEntry_entityId_idx" ON "SleepEntry"("entityId");

CREATE INDEX "SleepEntry_scopeId_outcome_idx" ON "SleepEntry"("scopeId", "outcome");

CREATE INDEX "SleepEntry_holdId_idx" ON "SleepEntry"("holdId");

CREATE INDEX "Hold_scopeId_idx" ON "Hold"("scopeId");

CREATE UNIQUE INDEX "Hold_sleepId_scopeId_key" ON "Hold"("sleepId", "scopeId");

ALTER TABLE "Session" ADD CONSTRAINT "Session_userId_fkey" FOREIGN KEY ("userId") REFERENCES "Person"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "Account" ADD CONSTRAINT "Account_userId_fkey" FOREIGN KEY ("userId") REFERENCES "Person"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "Scope" ADD CONSTRAINT "Scope_agentId_fkey" FOREIGN KEY ("agentId") REFERENCES "Agent"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "Turn" ADD CONSTRAINT "Turn_scopeId_fkey" FOREIGN KEY ("scopeId") REFERENCES "Scope"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "Course" ADD CONSTRAINT "Course_agentId_fkey" FOREIGN KEY ("agentId") REFERENCES "Agent"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "CoursePassage" ADD CONSTRAINT "CoursePassage_courseId_fkey" FOREIGN KEY ("courseId") REFERENCES "Course"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "CourseQuestion" ADD CONSTRAINT "CourseQuestion_courseId_fkey" FOREIGN KEY ("courseId") REFERENCES "Course"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "CourseQuestion" ADD CONSTRAINT "CourseQuestion_passageId_fkey" FOREIGN KEY ("passageId") REFERENCES "CoursePassage"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "CourseRound" ADD CONSTRAINT "CourseRound_courseId_fkey" FOREIGN KEY ("courseId") REFERENCES "Course"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "CourseAnswer" ADD CONSTRAINT "CourseAnswer_questionId_fkey" FOREIGN KEY ("questionId") REFERENCES "CourseQuestion"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "Conversation" ADD CONSTRAINT "Conversation_scopeId_fkey" FOREIGN KEY ("scopeId") REFERENCES "Scope"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "Memory" ADD CONSTRAINT "Memory_scopeId_fkey" FOREIGN KEY ("scopeId") REFERENCES "Scope"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "Source" ADD CONSTRAINT "Source_memoryId_fkey" FOREIGN KEY ("memoryId") REFERENCES "Memory"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "Source" ADD CONSTRAINT "Source_sourceId_fkey" FOREIGN KEY ("sourceId") REFERENCES "Memory"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "Passage" ADD CONSTRAINT "Passage_memoryId_fkey" FOREIGN KEY ("memoryId") REFERENCES "Memory"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "Relation" ADD CONSTRAINT "Relation_scopeId_fkey" FOREIGN KEY ("scopeId") REFERENCES "Scope"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "Relation" ADD CONSTRAINT "Relation_sourceId_fkey" FOREIGN KEY ("sourceId") REFERENCES "Memory"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "Relation" ADD CONSTRAINT "Relation_targetId_fkey" FOREIGN KEY ("targetId") REFERENCES "Memory"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "Topic" ADD CONSTRAINT "Topic_scopeId_fkey" FOREIGN KEY ("scopeId") REFERENCES "Scope"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "Change" ADD CONSTRAINT "Change_scopeId_fkey" FOREIGN KEY ("scopeId") REFERENCES "Scope"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "Tombstone" ADD CONSTRAINT "Tombstone_scopeId_fkey" FOREIGN KEY ("scopeId") REFERENCES "Scope"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "Recall" ADD CONSTRAINT "Recall_agentId_fkey" FOREIGN KEY ("agentId") REFERENCES "Agent"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "Use" ADD CONSTRAINT "Use_memoryId_fkey" FOREIGN KEY ("memoryId") REFERENCES "Memory"("id") ON DELETE CASCADE ON UPDATE CASCADE;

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

ALTER TABLE "Sleep" ADD CONSTRAINT "Sleep_agentId_fkey" FOREIGN KEY ("agentId") REFERENCES "Agent"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "SleepEntry" ADD CONSTRAINT "SleepEntry_sleepId_fkey" FOREIGN KEY ("sleepId") REFERENCES "Sleep"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "SleepEntry" ADD CONSTRAINT "SleepEntry_scopeId_fkey" FOREIGN KEY ("scopeId") REFERENCES "Scope"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "SleepEntry" ADD CONSTRAINT "SleepEntry_holdId_fkey" FOREIGN KEY ("holdId") REFERENCES "Hold"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "Hold" ADD CONSTRAINT "Hold_sleepId_fkey" FOREIGN KEY ("sleepId") REFERENCES "Sleep"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "Hold" ADD CONSTRAINT "Hold_scopeId_fkey" FOREIGN KEY ("scopeId") REFERENCES "Scope"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "SleepMark" ADD CONSTRAINT "SleepMark_scopeId_fkey" FOREIGN KEY ("scopeId") REFERENCES "Scope"("id") ON DELETE CASCADE ON UPDATE CASCADE;
