int is_chosen(const char *name);

int main(int count, char **words) { return count > 1 && is_chosen(words[1]); }
