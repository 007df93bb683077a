"""One run of `ingest`: workers read and analyse the files, and the store's holder writes them."""
