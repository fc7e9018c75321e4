-- +goose Up
-- The columns mean what they do in SQLite. Half-empty pages leave room to
-- rewrite a game in place, so that a move touches no index.
CREATE TABLE games (
    seq      bigint  GENERATED ALWAYS AS IDENTITY,
    id       text    COLLATE "C" PRIMARY KEY,
    white    text    COLLATE "C" NOT NULL,
    black    text    COLLATE "C" NOT NULL,
    live     boolean NOT NULL,
    listed   boolean NOT NULL,
    alarm    bigint,
    revision integer NOT NULL,
    state    text    NOT NULL,
    moves    text    NOT NULL
) WITH (fillfactor = 50);

CREATE INDEX games_by_white ON games (white, seq) WHERE white <> '';
CREATE INDEX games_by_black ON games (black, seq) WHERE black <> '';
CREATE INDEX live_by_white ON games (white) WHERE live;
CREATE INDEX live_by_black ON games (black) WHERE live;
CREATE INDEX lobby ON games (seq) WHERE listed;
CREATE INDEX alarms ON games (alarm) WHERE alarm IS NOT NULL;

CREATE TABLE uptime (
    total bigint NOT NULL,
    beat  bigint NOT NULL
);
INSERT INTO uptime VALUES (0, 0);

CREATE TABLE players (
    id   text    COLLATE "C" PRIMARY KEY,
    name text    NOT NULL,
    bot  boolean NOT NULL
);

CREATE TABLE tokens (
    hash    text   COLLATE "C" PRIMARY KEY,
    id      text   NOT NULL,
    owner   text   COLLATE "C" NOT NULL,
    player  text   COLLATE "C" NOT NULL,
    created bigint NOT NULL
);
CREATE INDEX tokens_by_owner ON tokens (owner);
