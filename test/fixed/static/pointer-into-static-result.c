// about: a second pointer leads into the static result, and is read after the next call has rewritten it
#include <stdio.h>
#include <string.h>

static const char *mailbox(const char *user, int shard)
{
    static char address[64];
    snprintf(address, sizeof address, "%s@mx%d.example", user, shard);
    return address;
}

static void forward(int from_shard, int to_shard)
{
    char sender_copy[64];
    snprintf(sender_copy, sizeof sender_copy, "%s", mailbox("ada", from_shard));
    const char *sender = sender_copy;
    const char *host = strchr(sender, '@') + 1;
    printf("deliver to %s\n", mailbox("bob", to_shard));
    printf("received from %s\n", host);
}

static void measure(int from_shard, int to_shard)
{
    const char *sender = mailbox("ada", from_shard);
    size_t user_length = (size_t)(strchr(sender, '@') - sender);
    printf("deliver to %s\n", mailbox("bob", to_shard));
    printf("the sender's name has %zu letters\n", user_length);
}

int main(void)
{
    forward(1, 2);
    measure(1, 2);
    return 0;
}
