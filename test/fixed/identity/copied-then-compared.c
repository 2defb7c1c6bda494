// about: copying one array into another does not make their addresses equal, so every row starts a new group
#include <stdio.h>
#include <string.h>

struct sale {
    char region[24];
    int amount;
};

void print_by_region(const struct sale *sales, int count)
{
    char heading[24] = "";
    for (int row = 0; row < count; row++) {
        if (strcmp(sales[row].region, heading) != 0) {
            strcpy(heading, sales[row].region);
            printf("[%s]\n", heading);
        }
        printf("%d\n", sales[row].amount);
    }
}

/* This test only keeps the copy from overlapping itself. */
void move_sale(struct sale *sale, const char *region)
{
    if (sale->region != region)
        strcpy(sale->region, region);
}
