"""Whether the database can be reached, used and backed up."""

import asyncio
from contextlib import nullcontext

from bot.checkup.findings import Finding, Verdict
from bot.settings import Settings
from db.backups import BackupError, clients_for
from db.binaries import OLDEST_VERSION, find_binaries
from db.cluster import ClusterError, cluster_exists, visited_cluster
from db.pool import NewerDatabaseError, migrations, migrations_after
from db.survey import Survey, UnusableDatabaseError, survey


def database(settings: Settings) -> tuple[Finding, Survey | None]:
    url, folder = settings.database_url, settings.data / "postgres"
    try:
        if not url and not cluster_exists(folder):
            text = f"None yet. The first start makes one in {folder}, with {find_binaries()}."
            return Finding(Verdict.OK, "Database", text), None
        with nullcontext(url) if url else visited_cluster(folder) as dsn:
            held = asyncio.run(survey(dsn))
    except (ClusterError, UnusableDatabaseError, OSError) as error:
        return Finding(Verdict.FAIL, "Database", str(error)), None
    text = f"PostgreSQL {held.version}, {'at DATABASE_URL' if url else f'in {folder}'}."
    if held.version < OLDEST_VERSION:
        return Finding(Verdict.FAIL, "Database", f"{text} Use {OLDEST_VERSION} or newer."), None
    return Finding(Verdict.OK, "Database", text), held


def schema(held: Survey) -> Finding:
    latest = max(migrations())
    try:
        pending = migrations_after(held.migrated)
    except NewerDatabaseError as error:
        return Finding(Verdict.FAIL, "Schema", str(error))
    if not held.may_create:
        text = f"This user cannot make tables. Grant it CREATE on the schema “{held.namespace}”."
        return Finding(Verdict.FAIL, "Schema", text)
    if not held.migrated:
        return Finding(Verdict.OK, "Schema", "None yet. The first start makes it.")
    if pending:
        text = f"At {max(held.migrated)}. The next start takes it to {latest}, so back up first."
        return Finding(Verdict.NOTE, "Schema", text)
    return Finding(Verdict.OK, "Schema", f"At {latest}, which is up to date.")


def backups(held: Survey) -> Finding:
    try:
        return Finding(Verdict.OK, "Backups", f"pg_dump is in {clients_for(held.version)[0]}.")
    except BackupError as error:
        return Finding(Verdict.NOTE, "Backups", str(error))
