void Take(int a, int b);
void F(int a)
{
    Take(a, // rows=16
         42);
}
