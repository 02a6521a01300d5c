"""What each texture looks like, seen from above so that a tile may lie any way round."""
