PRAGMA application_id = 1399811177;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE results (
    rules TEXT NOT NULL,
    player TEXT NOT NULL,
    deal TEXT NOT NULL,  -- padded to 20 digits, so that text sorts as numbers do
    verdict TEXT NOT NULL CHECK (verdict IN ('won', 'lost', 'unknown')),
    positions INTEGER NOT NULL,
    seconds REAL NOT NULL,
    stopped_by TEXT CHECK (stopped_by IN ('time', 'positions', 'memory')),
    allowed REAL,
    solver TEXT,
    PRIMARY KEY (rules, player, deal)
) WITHOUT ROWID
;
INSERT INTO "results" VALUES('8b214d6fbd6c05c1','perfect','00000000000000000001','lost',26,3.27676500000001480472e-03,NULL,NULL,NULL);
INSERT INTO "results" VALUES('8b214d6fbd6c05c1','perfect','00000000000000000002','won',4,4.26886000000015197741e-04,NULL,NULL,NULL);
INSERT INTO "results" VALUES('8b214d6fbd6c05c1','perfect','00000000000000000003','unknown',1,4.13565399999998861702e-03,'positions',1.0,'kernel 0.1.0');
COMMIT;
