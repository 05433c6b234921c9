"""The files that preferences come from. Nothing here touches the database."""
