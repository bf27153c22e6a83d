select count(*) as paid_orders
from {{ ref("orders") }} as orders
join {{ source("raw", "payments") }} as payments on payments.order_id = orders.id
