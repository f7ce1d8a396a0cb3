"""All the SQL, and nothing else."""
