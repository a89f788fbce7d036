int a = 1; 	
  
/* one  
 * two */ 
#define ONE 1 \  
    + 0
  int b = ONE;  