-- Strength changes by the day, so a list in its order reads every memory of a scope. This index holds
-- all that such a list needs, in a quarter of the table's size.
DROP INDEX "Memory_scopeId_status_strengthDay_strength_id_idx";

CREATE INDEX "Memory_standing_idx" ON "Memory"("scopeId", "status", "strengthDay", "strength", "id", "uses", "lastUsedAt", "perspectives");
