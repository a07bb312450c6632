"""The interactive table and character builder, which use the same offers as the browser."""
