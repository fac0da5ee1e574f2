// The database's tables are permanent: a change to them is a new version, with a step that leads to it.

export const SCHEMA_VERSION = 1;

const VERSION_1 = `
  CREATE TABLE coinop_version (version integer NOT NULL);
  INSERT INTO coinop_version VALUES (1);

  CREATE TABLE coinop_runs (
    id uuid PRIMARY KEY,
    arrival bigint GENERATED ALWAYS AS IDENTITY,
    table_id uuid NOT NULL,
    player_id text COLLATE "C" NOT NULL,
    score double precision NOT NULL,
    facts text NOT NULL,
    replay text,
    replay_digest uuid NOT NULL,
    moves_digest uuid,
    reward text,
    stored_at timestamptz NOT NULL,
    expires_at timestamptz NOT NULL,
    due_at timestamptz,
    failures integer NOT NULL DEFAULT 0
  );
  CREATE INDEX coinop_runs_by_player ON coinop_runs (player_id, table_id);
  CREATE UNIQUE INDEX coinop_runs_by_moves ON coinop_runs (moves_digest)
    WHERE moves_digest IS NOT NULL;
  CREATE INDEX coinop_runs_with_replay ON coinop_runs (table_id) WHERE replay IS NOT NULL;
  CREATE INDEX coinop_runs_due ON coinop_runs (due_at) WHERE due_at IS NOT NULL;

  CREATE TABLE coinop_places (
    player_id text COLLATE "C" NOT NULL,
    table_id uuid NOT NULL,
    run_id uuid NOT NULL,
    score double precision NOT NULL,
    arrival bigint NOT NULL,
    name text NOT NULL,
    PRIMARY KEY (player_id, table_id)
  );
  CREATE INDEX coinop_places_in_order ON coinop_places (table_id, score DESC, arrival);

  -- How many places there are in each band of scores, so that a rank need not count them all.
  CREATE TABLE coinop_bands (
    table_id uuid NOT NULL,
    band double precision NOT NULL,
    places integer NOT NULL,
    PRIMARY KEY (table_id, band)
  );

  -- A band is named by its lowest score, which has two significant digits.
  CREATE FUNCTION coinop_band(score double precision) RETURNS double precision
  LANGUAGE plpgsql IMMUTABLE AS $$
  DECLARE whole text := floor(least(greatest(score, -1), 1e14))::bigint;
  BEGIN
    RETURN rpad(left(whole, 2), length(whole), '0');
  END $$;

  -- Bands are locked in one order, so that two players who swap them cannot deadlock.
  CREATE FUNCTION coinop_count() RETURNS trigger LANGUAGE plpgsql AS $$
  BEGIN
    INSERT INTO coinop_bands AS counted
    SELECT table_id, coinop_band(score), sum(change)
    FROM (VALUES (OLD.table_id, OLD.score, -1), (NEW.table_id, NEW.score, 1)) moved (table_id, score, change)
    WHERE table_id IS NOT NULL GROUP BY 1, 2 ORDER BY 2
    ON CONFLICT (table_id, band) DO UPDATE SET places = counted.places + excluded.places;
    RETURN NULL;
  END $$;
  CREATE TRIGGER coinop_count AFTER INSERT OR UPDATE OF score OR DELETE ON coinop_places
  FOR EACH ROW EXECUTE FUNCTION coinop_count();

  -- How many places in a table come before this score. Each count is one stretch of an index.
  CREATE FUNCTION coinop_ahead(wanted uuid, own double precision, arrived bigint) RETURNS integer
  LANGUAGE plpgsql STABLE AS $$
  DECLARE above integer; ceiling double precision;
  BEGIN
    SELECT coalesce(sum(places), 0), coalesce(min(band), 'Infinity') INTO above, ceiling
    FROM coinop_bands WHERE table_id = wanted AND band > coinop_band(own);
    RETURN above
      + (SELECT count(*) FROM coinop_places WHERE table_id = wanted AND score > own AND score < ceiling)
      + (SELECT count(*) FROM coinop_places WHERE table_id = wanted AND score = own AND arrival < arrived);
  END $$;

  CREATE TABLE coinop_attempts (
    player_id text COLLATE "C" NOT NULL,
    day_id uuid NOT NULL,
    tickets jsonb NOT NULL,
    expires_at timestamptz NOT NULL,
    PRIMARY KEY (player_id, day_id)
  );
  CREATE INDEX coinop_attempts_by_expiry ON coinop_attempts (expires_at);

  CREATE TABLE coinop_spent (id uuid PRIMARY KEY, expires_at timestamptz NOT NULL);

  CREATE FUNCTION coinop_lock(player text) RETURNS void LANGUAGE sql AS $$
    SELECT pg_advisory_xact_lock(hashtext('coinop'), hashtext(player))
  $$;

  CREATE FUNCTION coinop_store(
    new_id uuid, new_table uuid, player text, new_name text, new_score double precision,
    new_facts text, new_replay text, new_replay_digest uuid, new_moves_digest uuid,
    new_stored_at timestamptz, new_expires_at timestamptz, new_due_at timestamptz
  ) RETURNS text LANGUAGE plpgsql AS $$
  DECLARE new_arrival bigint;
  BEGIN
    PERFORM coinop_lock(player);
    IF EXISTS (SELECT FROM coinop_spent WHERE id = new_id) THEN RETURN 'removed'; END IF;
    IF EXISTS (SELECT FROM coinop_runs WHERE id = new_id) THEN RETURN 'repeated'; END IF;
    INSERT INTO coinop_runs (
      id, table_id, player_id, score, facts, replay, replay_digest, moves_digest,
      stored_at, expires_at, due_at
    ) VALUES (
      new_id, new_table, player, new_score, new_facts, new_replay, new_replay_digest,
      new_moves_digest, new_stored_at, new_expires_at, new_due_at
    ) ON CONFLICT DO NOTHING RETURNING arrival INTO new_arrival;
    IF NOT FOUND THEN RETURN 'copied'; END IF;

    INSERT INTO coinop_places AS old
    VALUES (player, new_table, new_id, new_score, new_arrival, new_name)
    ON CONFLICT (player_id, table_id) DO UPDATE
    SET run_id = new_id, score = new_score, arrival = new_arrival WHERE old.score < new_score;
    UPDATE coinop_places SET name = new_name
    WHERE player_id = player AND table_id = new_table AND new_name NOT IN ('', name);
    RETURN 'new';
  END $$;

  CREATE FUNCTION coinop_remove(run uuid) RETURNS boolean LANGUAGE plpgsql AS $$
  DECLARE gone coinop_runs; best coinop_runs;
  BEGIN
    PERFORM coinop_lock(player_id) FROM coinop_runs WHERE id = run;
    DELETE FROM coinop_runs WHERE id = run RETURNING * INTO gone;
    IF NOT FOUND THEN RETURN false; END IF;
    INSERT INTO coinop_spent VALUES (run, gone.expires_at);
    SELECT * INTO best FROM coinop_runs
    WHERE player_id = gone.player_id AND table_id = gone.table_id
    ORDER BY score DESC, arrival LIMIT 1;
    IF FOUND THEN
      UPDATE coinop_places SET run_id = best.id, score = best.score, arrival = best.arrival
      WHERE player_id = gone.player_id AND table_id = gone.table_id;
    ELSE
      DELETE FROM coinop_places WHERE player_id = gone.player_id AND table_id = gone.table_id;
    END IF;
    RETURN true;
  END $$;

  CREATE FUNCTION coinop_forget(player text) RETURNS integer LANGUAGE plpgsql AS $$
  DECLARE runs integer;
  BEGIN
    PERFORM coinop_lock(player);
    WITH gone AS (DELETE FROM coinop_runs WHERE player_id = player RETURNING id, expires_at)
    INSERT INTO coinop_spent SELECT * FROM gone;
    GET DIAGNOSTICS runs = ROW_COUNT;
    DELETE FROM coinop_places WHERE player_id = player;
    DELETE FROM coinop_attempts WHERE player_id = player;
    RETURN runs;
  END $$;
`;

/** One statement, and so one transaction. The lock lets several processes start at once. */
export const MIGRATION = `
  DO $migration$ BEGIN
    PERFORM pg_advisory_xact_lock(hashtext('coinop'));
    IF NOT EXISTS (
      SELECT FROM pg_tables WHERE schemaname = current_schema() AND tablename = 'coinop_version'
    ) THEN ${VERSION_1} END IF;
  END $migration$`;
