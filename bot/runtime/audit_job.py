"""The audit of one server, as a background job."""

from bot.audit import Report, audit_server
from bot.core.job import JobContext


def audit_job(guild_id: int, job_context: JobContext) -> Report:
    return audit_server(job_context.db, guild_id, job_context.progress)
