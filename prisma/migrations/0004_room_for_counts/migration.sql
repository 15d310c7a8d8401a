-- Every recall counts its results as candidates. With room left on a row's page, that update
-- touches none of the table's indexes.
ALTER TABLE "Memory" SET (fillfactor = 90);
