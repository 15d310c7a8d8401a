CREATE EXTENSION IF NOT EXISTS vector;

CREATE TYPE "Kind" AS ENUM ('episode', 'fact', 'concept', 'schema', 'procedure', 'note');

CREATE TYPE "Status" AS ENUM ('active', 'archived', 'superseded', 'trashed');

CREATE TYPE "Tier" AS ENUM ('working', 'archival', 'overflow');

CREATE TYPE "RelationType" AS ENUM ('implies', 'contradicts', 'specializes', 'generalizes', 'causes', 'correlates', 'part_of', 'context_of');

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
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Scope_pkey" PRIMARY KEY ("id")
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
    "learned" BOOLEAN NOT NULL DEFAULT false,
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

CREATE TABLE "Sleep" (
    "id" UUID NOT NULL,
    "agentId" TEXT NOT NULL,
    "trigger" TEXT NOT NULL,
    "status" TEXT NOT NULL,
    "preview" BOOLEAN NOT NULL,
    "phase" TEXT,
    "attempts" INTEGER NOT NULL DEFAULT 0,
    "body" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,
    "finishedAt" TIMESTAMPTZ(3),

    CONSTRAINT "Sleep_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "Latency" (
    "hour" TIMESTAMPTZ(3) NOT NULL,
    "operation" TEXT NOT NULL,
    "bucket" INTEGER NOT NULL,
    "count" INTEGER NOT NULL,

    CONSTRAINT "Latency_pkey" PRIMARY KEY ("hour","operation","bucket")
);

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

CREATE UNIQUE INDEX "Scope_agentId_userId_key" ON "Scope"("agentId", "userId");

CREATE INDEX "Memory_scopeId_identityKey_idx" ON "Memory"("scopeId", "identityKey");

CREATE INDEX "Memory_scopeId_revision_id_idx" ON "Memory"("scopeId", "revision", "id");

CREATE INDEX "Memory_scopeId_status_at_id_idx" ON "Memory"("scopeId", "status", "at", "id");

CREATE INDEX "Memory_scopeId_kind_status_learned_idx" ON "Memory"("scopeId", "kind", "status", "learned");

CREATE INDEX "Memory_learned_kind_status_scopeId_updatedAt_idx" ON "Memory"("learned", "kind", "status", "scopeId", "updatedAt");

CREATE INDEX "Memory_scopeId_conversationKey_position_idx" ON "Memory"("scopeId", "conversationKey", "position");

CREATE INDEX "Memory_scopeId_tier_id_idx" ON "Memory"("scopeId", "tier", "id");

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

CREATE INDEX "Recall_agentId_userId_at_idx" ON "Recall"("agentId", "userId", "at");

CREATE INDEX "Use_memoryId_idx" ON "Use"("memoryId");

CREATE INDEX "Sleep_agentId_createdAt_idx" ON "Sleep"("agentId", "createdAt");

CREATE UNIQUE INDEX "ApiKey_secretHash_key" ON "ApiKey"("secretHash");

CREATE UNIQUE INDEX "Person_email_key" ON "Person"("email");

CREATE UNIQUE INDEX "Session_token_key" ON "Session"("token");

CREATE INDEX "Session_userId_idx" ON "Session"("userId");

CREATE INDEX "Account_userId_idx" ON "Account"("userId");

CREATE INDEX "Verification_identifier_idx" ON "Verification"("identifier");

ALTER TABLE "Scope" ADD CONSTRAINT "Scope_agentId_fkey" FOREIGN KEY ("agentId") REFERENCES "Agent"("id") ON DELETE CASCADE ON UPDATE CASCADE;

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

ALTER TABLE "Recall" ADD CONSTRAINT "Recall_agentId_fkey" FOREIGN KEY ("agentId") REFERENCES "Agent"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "Use" ADD CONSTRAINT "Use_memoryId_fkey" FOREIGN KEY ("memoryId") REFERENCES "Memory"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "Sleep" ADD CONSTRAINT "Sleep_agentId_fkey" FOREIGN KEY ("agentId") REFERENCES "Agent"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "Session" ADD CONSTRAINT "Session_userId_fkey" FOREIGN KEY ("userId") REFERENCES "Person"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "Account" ADD CONSTRAINT "Account_userId_fkey" FOREIGN KEY ("userId") REFERENCES "Person"("id") ON DELETE CASCADE ON UPDATE CASCADE;

