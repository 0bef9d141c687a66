-- A dump of a database that `ayo serve` wrote. It stays as it is, to show that such databases open.
PRAGMA application_id = 1096372001;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE games (
        id TEXT PRIMARY KEY NOT NULL,
        rules TEXT NOT NULL,
        moves TEXT NOT NULL,
        expires INTEGER,
        details TEXT NOT NULL
    ) STRICT;
INSERT INTO "games" VALUES('versiononeaa','ayoayo,grand-slam=allowed,seeds=4,skip=move,take-last-seed=no','Bb',NULL,'{"revision":5,"board_revision":5,"created":1798194398,"salt":"ygd9m3z29dh7pq229nkuzkp8prdgbd3h","seats":{"south":{"token_hash":"a446e3988bd617d69825e6aaf4391257ee42df87e44b63d118459feb920dfa27","name":"Adé"},"north":{"token_hash":"d498cecc82bf6100eef7ecbb50d24ea44645ff66adf1d62c2a280b902c5a105d","name":null}},"clock":{"control":{"total":300,"increment":2},"left":{"south":300000,"north":300000},"running":null},"ending":{"resignation":"north"},"offer":null,"rematch":null,"series":{"south":0,"north":0}}');
CREATE TABLE uptime (now INTEGER NOT NULL, last_deadline INTEGER NOT NULL) STRICT;
INSERT INTO "uptime" VALUES(478385,780882);
CREATE INDEX invitations ON games (expires) WHERE expires IS NOT NULL;
COMMIT;
